//! The reports of writes to watched objects.

use super::support::{collect_events, read_global, start_program};
use crate::interpreter::{
    Language, RuntimeError, Value, VmError, VmEvent, VmResult, WatchTag, WatchedWrite,
};

/// Runs `source` with `watch_tag` on the global `name`, and returns the reported writes.
fn collect_writes(
    language: Language,
    source: &str,
    name: &str,
    watch_tag: WatchTag,
) -> VmResult<Vec<WatchedWrite>> {
    let mut vm = start_program(language, source);
    let handle = read_global(&vm, name).heap_handle().unwrap();
    vm.heap_mut().set_watch_tag(handle, watch_tag);
    let mut writes = Vec::new();
    for event in collect_events(&mut vm)? {
        if let VmEvent::Write(write) = event {
            writes.push(write);
        }
    }
    Ok(writes)
}

fn build_write(watch_tag: WatchTag, indices: [i64; 2], value: i64) -> WatchedWrite {
    WatchedWrite { watch_tag, indices, value: Value::Int(value) }
}

#[test]
fn nested_array_reports_row_and_column() {
    let cases = [
        (Language::C, "m", "int m[2][3], other[2]; void run() { other[0] = 1; m[1][2] = 7.5; }"),
        (
            Language::Java,
            "Main.m",
            "class Main { static int[][] m = new int[2][3];
                          static void run() { int[] row = m[1]; row[2] = 7; } }",
        ),
        (Language::Python, "m", "m = [[0] * 3 for _ in range(2)]\ndef run():\n    m[-1][-1] = 7\n"),
        (
            Language::Python,
            "m",
            "import numpy as np\nm = np.zeros((2, 3))\ndef run():\n    m[1, 2] = 7\n",
        ),
    ];
    for (language, name, source) in cases {
        let writes = collect_writes(language, source, name, WatchTag::RowArray);
        assert_eq!(writes, Ok(vec![build_write(WatchTag::Row(1), [1, 2], 7)]), "{source}");
    }
}

#[test]
fn flat_array_splits_the_index_by_row_length() {
    let watch_tag = WatchTag::FlatArray(3);
    let source = "int m[6]; void run() { *(m + 5) = 7; }";
    let writes = collect_writes(Language::C, source, "m", watch_tag);
    assert_eq!(writes, Ok(vec![build_write(watch_tag, [1, 2], 7)]));
}

#[test]
fn dictionary_reports_its_pair_key() {
    let watch_tag = WatchTag::PairDictionary;
    let writes =
        collect_writes(Language::Python, "m = {}\ndef run():\n    m[1, 2] = 7\n", "m", watch_tag);
    assert_eq!(writes, Ok(vec![build_write(watch_tag, [1, 2], 7)]));
}

#[test]
fn chained_assignment_reports_each_write() {
    let source = "int m[2][2]; void run() { m[0][0] = m[1][1] = 7; }";
    let writes = collect_writes(Language::C, source, "m", WatchTag::RowArray).unwrap();
    let indices: Vec<[i64; 2]> = writes.iter().map(|write| write.indices).collect();
    assert_eq!(indices, [[1, 1], [0, 0]]);
}

#[test]
fn writes_that_cannot_be_reported_are_unsupported() {
    let cases = [
        (Language::C, "int m[2][2]; void run() { memset(m, 0, sizeof(m)); }"),
        (Language::Python, "m = [[0], [0]]\ndef run():\n    m[0] = [1]\n"),
        (Language::Python, "m = [[0], [0]]\ndef run():\n    m[0].append(1)\n"),
    ];
    for (language, source) in cases {
        let writes = collect_writes(language, source, "m", WatchTag::RowArray);
        assert_eq!(writes, Err(VmError::Unsupported), "{source}");
    }
}

#[test]
fn out_of_range_error_on_watched_object_sets_is_watched() {
    let source = "int m[2][3]; void run() { m[1][3] = 7; }";
    let expected = RuntimeError::OutOfRange { index: 3, length: 3, is_watched: true };
    assert_eq!(collect_writes(Language::C, source, "m", WatchTag::RowArray), Err(expected.into()));
}
