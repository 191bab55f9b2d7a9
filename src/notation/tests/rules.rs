//! The rule and the result, as other programs name them.

use super::*;
use crate::game::Opening;

fn rule_of(properties: &str) -> Result<Rule, Problem> {
    read_str(&format!("(;{properties};B[hh])")).map(|game| game.rule()).map_err(|error| error.problem)
}

#[test]
fn renjus_openings_name_renju_wherever_they_stand() {
    let names = "RIF|Sakata|YAMAGUCHI|Tarannikov|Taranikov|Taraguchi-10|Soosõrv-8|SOOSÕRV|Soosyrv8|Soosorv-N|Sosyrv|\
                 Standard Renju|Renju (Yamaguchi)|Free renju|Ямагучи|連珠|렌주룰";
    for name in names.split('|') {
        for properties in
            [format!("RU[{name}]"), format!("RU[ {name} rule ]"), format!("GM[5]GN[A-B(B) : {name} rule]")]
        {
            assert_eq!(rule_of(&properties), Ok(Rule::Renju), "{properties}");
        }
        for text in [format!("# rule: {name}\nh8"), format!("[Rule \"{name}\"]\n1. h8")] {
            assert_eq!(read_str(&text).map(|game| game.rule()), Ok(Rule::Renju), "{text}");
        }
    }
    assert_eq!(read(b"(;RU[Soos\xf5rv];B[hh])", Hints::default()).unwrap().rule(), Rule::Renju);
    assert_eq!(rule_of("ON[Taraguchi]"), Ok(Rule::Renju));
    assert_eq!(read_record(b"(;RU[Yamaguchi])", Hints::default()).unwrap().info.opening, Some(Opening::Yamaguchi));
}

#[test]
fn the_other_rules_are_told_from_renju() {
    for (properties, rule) in [
        ("RU[basicruleRENJUvcnruleNOVCfirstpasswin0]", Rule::Renju),
        ("RU[basicruleSTANDARDvcnruleNOVC]", Rule::Standard),
        ("RU[basicruleFREESTYLEvcnruleNOVC]", Rule::Freestyle),
        ("RU[Free-style gomoku]", Rule::Freestyle),
        ("RU[Gomoku, standard]", Rule::Standard),
        ("RU[Standard caro]", Rule::Caro),
        ("GM[5]GN[A-B(B) : Soosyrv rule (N=8)]", Rule::Renju),
        ("GM[5]GN[Yamaguchi-Sakata(B)]", Rule::Freestyle),
        ("RU[1]", Rule::Standard),
        ("RU[]", Rule::Freestyle),
        ("GN[Yamaguchi-Sakata(B)]PB[Sakata]", Rule::Freestyle),
        ("GM[5]GN[Yamaguchi-Sakata(B) : Standard rule]", Rule::Standard),
        ("GN[Lesson 1: the golden rule]", Rule::Freestyle),
        ("RU[caro]GN[A-B : RIF rule]", Rule::Caro),
    ] {
        assert_eq!(rule_of(properties), Ok(rule), "{properties}");
    }
}

#[test]
fn an_unknown_rule_is_refused_until_the_caller_gives_one() {
    for name in ["Pente", "Japanese", "Gomoku", "Swap2", "non-renju", "freestyle or renju", "Carol", "7"] {
        for text in [
            format!("(;RU[{name}];B[hh])"),
            format!("(;GM[5]GN[A-B(B) : {name} rule];B[hh])"),
            format!("# rule: {name}\nh8"),
            format!("Piskvorky 15x15, 11:11, 0\n8,8,0\nA\nB\n-1\n1,{name}"),
        ] {
            assert_eq!(read_str(&text), Err(Problem::UnknownRule(name.into()).into()), "{text}");
            assert_eq!(read(text.as_bytes(), Hints::default().with_rule(Rule::Caro)), Ok(played(Rule::Caro, "h8")));
        }
    }
}

#[test]
fn a_result_has_a_winner_only_if_someone_won() {
    let won = |color, ending| Some(RecordedResult::Win(color, ending));
    for (names, result) in [
        ("B+Draw|W+Draw|w+draw|B+ DRAW|B+Tie|Draw|0|0.5-0.5|½:½", Some(RecordedResult::Draw)),
        ("B+|B+Five|Black+5|1-0|1:0", won(Color::Black, Ending::Unstated)),
        ("W+R|W+Resign|White+Resignation", won(Color::White, Ending::Resignation)),
        ("B+T|B+Timeout", won(Color::Black, Ending::Time)),
        ("W+F|W+Forfeit|W+Foul", won(Color::White, Ending::Forfeit)),
        ("Void|B+Void", Some(RecordedResult::Void)),
        ("?||1-1|10-0", None),
    ] {
        for name in names.split('|') {
            let record = read_record(format!("(;RE[{name}];B[hh])").as_bytes(), Hints::default()).unwrap();
            assert_eq!(record.info.result, result, "{name}");
        }
    }
}
