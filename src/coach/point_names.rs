//! Points in JSON, by their names.

use serde::{Deserialize, Deserializer, Serializer, de::Error};

use crate::game::Point;

fn read<E: Error>(name: &str) -> Result<Point, E> {
    Point::of_name(name).ok_or_else(|| E::custom(format!("{name:?} is no point")))
}

pub fn serialize<S: Serializer>(point: &Point, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(point)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Point, D::Error> {
    read(&String::deserialize(deserializer)?)
}

pub mod list {
    use super::*;

    pub fn serialize<S: Serializer>(points: &[Point], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(points.iter().map(Point::to_string))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Point>, D::Error> {
        Vec::<String>::deserialize(deserializer)?.iter().map(|name| read(name)).collect()
    }
}

pub mod optional {
    use super::*;

    pub fn serialize<S: Serializer>(point: &Option<Point>, serializer: S) -> Result<S::Ok, S::Error> {
        serde::Serialize::serialize(&point.map(|point| point.to_string()), serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Point>, D::Error> {
        Option::<String>::deserialize(deserializer)?.as_deref().map(read).transpose()
    }
}
