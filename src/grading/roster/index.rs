//! Finding the roster entry for the id and name in a submission.

use std::collections::{HashMap, HashSet};

use super::ids::normalize_id;
use crate::lesson::Student;
use crate::lesson::name::compute_name_key;

/// Lookup tables whose values are indexes into `students`.
pub struct RosterIndex<'a> {
    students: &'a [Student],
    by_id: HashMap<&'a str, usize>,
    by_normalized_id: HashMap<&'a str, Vec<usize>>,
    by_name_key: HashMap<Vec<char>, Vec<usize>>,
}

impl<'a> RosterIndex<'a> {
    pub fn new(students: &'a [Student]) -> Self {
        let mut by_id: HashMap<&str, usize> = HashMap::new();
        let mut by_normalized_id: HashMap<&str, Vec<usize>> = HashMap::new();
        let mut by_name_key: HashMap<Vec<char>, Vec<usize>> = HashMap::new();
        for (index, student) in students.iter().enumerate() {
            by_id.insert(&student.id, index);
            by_normalized_id.entry(normalize_id(&student.id)).or_default().push(index);
            let name_key = compute_name_key(&student.name);
            if !name_key.is_empty() {
                by_name_key.entry(name_key).or_default().push(index);
            }
        }
        Self { students, by_id, by_normalized_id, by_name_key }
    }

    /// Returns the roster index for each of `submitters`. An entry that has only an email address
    /// is also found by its name, unless submitters with different ids would share it.
    pub fn match_students(&self, submitters: &[Option<&Student>]) -> Vec<Option<usize>> {
        let mut roster_indexes: Vec<Option<usize>> =
            submitters.iter().map(|submitter| self.find_student((*submitter)?)).collect();
        let mut ids_by_index: HashMap<usize, HashSet<&str>> = HashMap::new();
        for (submitter, roster_index) in submitters.iter().zip(&roster_indexes) {
            if let Some(student) = submitter
                && let Some(index) = *roster_index
            {
                ids_by_index.entry(index).or_default().insert(normalize_id(&student.id));
            }
        }
        for (submitter, roster_index) in submitters.iter().zip(&mut roster_indexes) {
            if let Some(student) = submitter
                && let Some(index) = *roster_index
                && ids_by_index[&index].len() > 1
                && normalize_id(&student.id) != normalize_id(&self.students[index].id)
            {
                *roster_index = None;
            }
        }
        roster_indexes
    }

    /// Returns the index of the entry with the id of `student`, or else of the only entry with
    /// that name, if its id is an email address.
    fn find_student(&self, student: &Student) -> Option<usize> {
        if let Some(&index) = self.by_id.get(&*student.id) {
            return Some(index);
        }
        if let Some(indexes) = self.by_normalized_id.get(normalize_id(&student.id)) {
            return match indexes[..] {
                [index] => Some(index),
                _ => self.find_unique_name_match(indexes, &student.name),
            };
        }
        let indexes = self.by_name_key.get(&compute_name_key(&student.name))?;
        let index = self.find_unique_name_match(indexes, &student.name)?;
        if self.students[index].id.contains('@') { Some(index) } else { None }
    }

    /// Returns the entry among `indexes` that has `name`, or `None` unless there is exactly one.
    fn find_unique_name_match(&self, indexes: &[usize], name: &str) -> Option<usize> {
        let mut matches = indexes.iter().filter(|&&index| self.students[index].matches_name(name));
        let first_match = matches.next().copied();
        if matches.next().is_some() { None } else { first_match }
    }
}
