//! Each person's strength of the level `auto`.

use crate::club::model::{AutoStrength, PlayerId};
use crate::game::Rule;
use crate::store::{Archive, Result, Tx, codec};

impl Archive<'_> {
    /// For each rule under which the person has a result against `auto`.
    pub async fn auto_strengths(&self, player: PlayerId) -> Result<Vec<(Rule, AutoStrength)>> {
        let query = sqlx::query_as("SELECT rule, strength FROM auto_strengths WHERE player = $1 ORDER BY rule");
        let read = |(rule, name): (String, String)| {
            Ok((codec::parse(&rule)?, codec::or_corrupt(AutoStrength::of_name(&name), &name)?))
        };
        query.bind(player).fetch_all(&self.0.reader).await?.into_iter().map(read).collect()
    }
}

impl Tx {
    pub async fn save_auto_strength(&mut self, player: PlayerId, rule: Rule, strength: AutoStrength) -> Result<()> {
        let sql =
            "INSERT INTO auto_strengths VALUES ($1, $2, $3) ON CONFLICT (player, rule) DO UPDATE SET strength = $3";
        let query = sqlx::query(sql).bind(player).bind(<&str>::from(rule)).bind(strength.name());
        Ok(query.execute(&mut *self.sql).await.map(drop)?)
    }
}
