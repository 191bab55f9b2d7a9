use super::*;
use crate::coach::tactic::TacticKind;

fn exercises(turns: std::ops::Range<u8>) -> impl Iterator<Item = Exercise> {
    let of_step = |&step: &Step| (0..EXERCISES_A_STEP).map(move |index| (step, index));
    let turned = move |(step, index)| turns.clone().map(move |turn| Exercise::new(step, index, turn, &[]).unwrap());
    Step::ALL.iter().flat_map(of_step).flat_map(turned)
}

/// Gives right answers until the exercise is passed, and tells what each made.
fn solve(mut exercise: Exercise) -> Vec<Option<TacticKind>> {
    let mut made = Vec::new();
    loop {
        let point = exercise.answer().unwrap();
        made.push(Tactic::of(&exercise.position, point).map(|tactic| tactic.kind));
        let (feedback, picture) = exercise.play(point).unwrap();
        if feedback.is_pass() {
            return made;
        }
        assert!(matches!(feedback, Feedback::OnTheWay(..)), "{:?} {}: {feedback:?}", exercise.step, exercise.index);
        let moves = Exercise { position: picture.position, ..exercise }.moves();
        exercise = Exercise::new(exercise.step, exercise.index, exercise.turn, &moves).unwrap();
    }
}

#[test]
fn each_exercise_is_solved_by_what_its_step_teaches_however_it_is_turned() {
    use TacticKind::*;
    for exercise in exercises(0..TURNS).filter(|exercise| exercise.step != Step::Swap2) {
        let made = solve(exercise.clone());
        let threat = Threat::to_mover(&exercise.position);
        let has_gap = threat.as_ref().is_some_and(|threat| threat.rows[0].has_gap());
        let is_four = threat.is_some_and(|threat| threat.is_four());
        let teaches = match exercise.step {
            Step::Five => made == [Some(Five)],
            Step::StopFour => is_four,
            Step::StopThree => !is_four && !has_gap,
            Step::SplitThree => !is_four && has_gap,
            Step::DoubleThree => made[0] == Some(DoubleThree),
            Step::FourThree => made[0] == Some(FourThree),
            Step::Fours => made[0] == Some(Four),
            Step::Fouls => exercise.under_renju().unwrap().forbidden_points().len() == 1,
            Step::FoulTrap => matches!(made[0], Some(FoulTrap(..))),
            Step::Swap2 => unreachable!(),
        };
        let is_whole = !matches!(exercise.goal, Goal::WinIn(length) if usize::from(length) != made.len());
        assert!(teaches && is_whole, "{:?} {}: {made:?}", exercise.step, exercise.index);
    }
}

#[test]
fn every_block_is_accepted_and_a_move_in_the_corner_never_is() {
    for exercise in exercises(0..1).filter(|exercise| exercise.step != Step::Swap2) {
        let name = format!("{:?} {}", exercise.step, exercise.index);
        let (feedback, _) = exercise.play(Point::new(0, 14)).unwrap();
        match exercise.goal {
            Goal::Stop => {
                assert!(matches!(feedback, Feedback::Punished(..)), "{name}");
                for block in Threat::to_mover(&exercise.position).unwrap().blocks {
                    assert_eq!(exercise.play(block).unwrap().0, Feedback::Stopped(block), "{name}");
                }
            }
            _ => assert!(!feedback.is_pass() && !matches!(feedback, Feedback::OnTheWay(..)), "{name}"),
        }
    }
}

#[test]
fn the_engine_clearly_prefers_the_colour_that_swap2_asks_for() {
    for exercise in exercises(0..1) {
        let Goal::Choose(better) = exercise.goal else { continue };
        assert!(matches!(exercise.choose(better).unwrap().0, Feedback::Chose(_, true, 65..)), "{}", exercise.index);
        assert!(!exercise.choose(!better).unwrap().0.is_pass());
    }
}

#[test]
fn made_up_exercises_are_refused() {
    assert_eq!(Exercise::new(Step::Five, EXERCISES_A_STEP, 0, &[]), None);
    assert_eq!(Exercise::new(Step::Five, 0, 0, &[Point::new(7, 7)]), None);
}
