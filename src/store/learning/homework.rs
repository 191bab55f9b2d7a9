//! Pupils' answers to homework.

use crate::club::model::{Person, PlayerId, PupilsAnswer, StudyId};
use crate::game::Millis;
use crate::store::{Result, Store, codec};

type AnswerRow = (PlayerId, String, String, String, String, String, i64);

macro_rules! select_answers {
    ($condition:literal) => {
        sqlx::query_as(concat!(
            "SELECT player, name, first_move, first_result, position, result, version FROM answers WHERE study = $1 ",
            $condition
        ))
    };
}

fn read_answer((id, name, first_move, first_result, position, result, version): AnswerRow) -> Result<PupilsAnswer> {
    Ok(PupilsAnswer {
        pupil: Person { id, name },
        first_move: codec::read_point(&first_move)?,
        first_result: codec::parse(&first_result)?,
        position: codec::read_start(&position)?,
        result: codec::parse(&result)?,
        version,
    })
}

impl Store {
    pub async fn answer(&self, study: StudyId, pupil: PlayerId) -> Result<Option<PupilsAnswer>> {
        let query = select_answers!("AND player = $2").bind(study).bind(pupil);
        query.fetch_optional(&self.reader).await?.map(read_answer).transpose()
    }

    /// In the order in which they were begun.
    pub async fn answers(&self, study: StudyId) -> Result<Vec<PupilsAnswer>> {
        let query = select_answers!("ORDER BY begun_at, player").bind(study);
        query.fetch_all(&self.reader).await?.into_iter().map(read_answer).collect()
    }

    /// False if it does not follow the version that is stored, or if the homework is gone.
    pub async fn save_answer(&self, study: StudyId, answer: &PupilsAnswer, now: Millis) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO answers SELECT id, $2, $3, $4, $5, $6, $7, $8, $9 FROM studies WHERE id = $1
             ON CONFLICT (study, player) DO UPDATE SET first_result = excluded.first_result, position = excluded.position,
                 result = excluded.result, version = excluded.version
             WHERE answers.version + 1 = excluded.version",
        );
        let query =
            query.bind(study).bind(answer.pupil.id).bind(&answer.pupil.name).bind(answer.first_move.to_string());
        let query = query.bind(<&str>::from(answer.first_result)).bind(codec::write_start(&answer.position));
        let query = query.bind(<&str>::from(answer.result)).bind(answer.version).bind(now);
        Ok(query.execute(&self.writer.pool).await?.rows_affected() == 1)
    }
}
