use std::mem::discriminant;

use super::Query;
use super::lookahead::PredictionKind;

/// Generated lessons contain these names, and must still load.
#[test]
fn prediction_query_names_are_stable_and_parse() {
    let names = PredictionKind::ALL.map(PredictionKind::query_name);
    assert_eq!(names, ["NextCall", "NextMark", "ResumeLine"]);
    for kind in PredictionKind::ALL {
        let parsed_query: Query = ron::from_str(kind.query_name()).unwrap();
        assert_eq!(discriminant(&parsed_query), discriminant(&kind.to_query()));
    }
}
