//! What the engine and the explorer find for the position of an analysis board, while the page goes on.

use std::time::{Duration, Instant};

use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

use super::visitor::Visitor;
use crate::club::{Effort, Exploration, PROOF_TIME, Result, Study};
use crate::coach::analysis::{Analysis, Line};
use crate::game::{NodeId, Position};
use crate::screens::{Text, t};

/// A position that is only stepped through costs none of the engine's time.
const BEFORE_THINKING: Duration = Duration::from_millis(150);

/// The engine searches once for each of these, and its lines are shown after each.
const THINKING_TIMES: [Duration; 3] = [Duration::from_millis(150), Duration::from_millis(600), Duration::from_secs(2)];

/// To go deeper it searches again and again on what it remembers. Other people's analysis gets its turn in between.
const DEEPER_TIME: Duration = Duration::from_secs(2);
const LONGEST_DEEPER: Duration = Duration::from_secs(600);

#[derive(Clone, Default)]
pub struct Findings {
    pub analysis: Analysis,
    pub exploration: Option<Exploration>,
    /// Why there is no more to say.
    pub refusal: Option<Text>,
    /// What a search for a proof has come to.
    pub verdict: Option<String>,
    /// None once the engine is done.
    pub effort: Option<Effort>,
}

/// Dropping it stops the engine.
pub struct Thinking {
    pub findings: watch::Receiver<Findings>,
    _task: AbortOnDropHandle<()>,
}

impl Thinking {
    /// `known` is what has been found for this position before.
    pub fn start(study: &Study, node: NodeId, effort: Effort, known: Findings, visitor: &Visitor) -> Self {
        let (sender, findings) =
            watch::channel(Findings { effort: Some(effort), refusal: None, verdict: None, ..known });
        let (study, visitor) = (study.clone(), visitor.clone());
        let work = async move {
            let refusal = think(&study, node, effort, &sender, &visitor)
                .await
                .err()
                .map(|error| visitor.reader().explain(&error));
            sender.send_modify(|findings| (findings.refusal, findings.effort) = (refusal, None));
        };
        Self { findings, _task: AbortOnDropHandle::new(tokio::spawn(work)) }
    }
}

async fn think(
    study: &Study,
    node: NodeId,
    effort: Effort,
    sender: &watch::Sender<Findings>,
    visitor: &Visitor,
) -> Result<()> {
    let (club, venue, position) = (visitor.club(), &visitor.link.venue, study.record.position_at(node));
    tokio::time::sleep(BEFORE_THINKING).await;
    if study.options.explorer.is_some() && sender.borrow().exploration.is_none() {
        let exploration = club.explore_for(study, &position, venue).await?;
        sender.send_modify(|findings| findings.exploration = exploration);
    }
    let (lines, times) = match effort {
        Effort::Prove => return prove(&position, sender, visitor).await,
        Effort::Usual if sender.borrow().analysis.depth > 0 => return Ok(()),
        Effort::Usual => (study.engine_lines_at(node), &THINKING_TIMES[..]),
        Effort::Deeper => (study.engine_lines_at(node).max(1), &[DEEPER_TIME][..]),
    };
    let started = Instant::now();
    let rounds = if effort == Effort::Deeper { usize::MAX } else { times.len() };
    for &time in times.iter().cycle().take(rounds).take_while(|_| lines > 0 && started.elapsed() < LONGEST_DEEPER) {
        let analysis = club.analyse_for(visitor.me(), &position, lines, time, venue).await?;
        let is_proved = analysis.lines.iter().all(Line::is_proved);
        // A search that was cut short does not replace a deeper one.
        if is_proved || analysis.depth >= sender.borrow().analysis.depth {
            sender.send_modify(|findings| findings.analysis = analysis);
        }
        if is_proved {
            break;
        }
    }
    Ok(())
}

async fn prove(position: &Position, sender: &watch::Sender<Findings>, visitor: &Visitor) -> Result<()> {
    let win = visitor.club().prove_for(visitor.me(), position, &visitor.link.venue).await?;
    let (language, color) = (visitor.language, visitor.language.word("color", position.to_move()));
    sender.send_modify(|findings| match win.as_ref().and_then(|win| Some((win.moves(), Line::new(100, &win.line)?))) {
        Some((moves, line)) => {
            findings.analysis.lines = vec![line];
            findings.verdict = Some(t!(language, "analysis-proved", color = color, count = moves));
        }
        None => {
            findings.verdict = Some(t!(language, "analysis-not-proved", color = color, count = PROOF_TIME.as_secs()))
        }
    });
    Ok(())
}
