//! Grading a class's submissions, from a course site's archive to the gradebook.

mod collection;
mod homework;
mod regrading;
mod rosters;
mod scoring;
