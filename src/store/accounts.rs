//! The students who have enrolled on this computer, and the directory for each one's work.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::autosave::AUTOSAVE_DIRECTORY;
use super::state::{self, StateFile};
use super::{Store, files};
use crate::i18n::{Diagnostic, Message, msg};
use crate::lesson::{Student, compute_stable_hash};
use crate::ron_file::RonDocument;

const FILE: StateFile =
    StateFile { file_name: "students.ron", struct_name: "Accounts", version: 1, pretty_depth: 2 };

/// The subdirectories of a work directory: autosaves, and the texts of the page's editor.
const WORK_SUBDIRECTORIES: [&str; 2] = [AUTOSAVE_DIRECTORY, "drafts"];

/// A student, and the key under which their progress and autosaves are stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub student: Student,
    /// The id, followed by a space and a number if an earlier account has the same id.
    pub key: String,
}

/// The result of looking up a student's id and name.
pub enum AccountLookup {
    /// No account has the id.
    NewId,
    /// The id is stored with this name.
    Found,
    /// The id is stored, but only with other names.
    NameConflict,
}

/// The content of `students.ron`.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Accounts", deny_unknown_fields)]
pub struct Accounts {
    version: u32,
    #[serde(rename = "students")]
    records: Vec<AccountRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct AccountRecord {
    id: String,
    name: String,
    key: String,
}

impl AccountRecord {
    fn matches_student(&self, student: &Student) -> bool {
        self.id == student.id && student.matches_name(&self.name)
    }
}

fn parse_accounts(document: RonDocument) -> Result<Accounts, Diagnostic> {
    document.parse_fragment(document.text)
}

impl Accounts {
    fn load(store: &dyn Store, warnings: &mut Vec<Message>) -> Result<Self, Message> {
        FILE.read(store, warnings, parse_accounts)
    }

    fn save(mut self, store: &dyn Store) -> Result<(), Message> {
        self.version = FILE.version;
        FILE.write(store, &self)
    }

    /// Returns the record that has both the id and the name of `student`.
    fn find_record(&self, student: &Student) -> Option<&AccountRecord> {
        self.records.iter().find(|record| record.matches_student(student))
    }

    fn count_records_with_id(&self, id: &str) -> usize {
        self.records.iter().filter(|record| record.id == id).count()
    }

    /// Looks up the id and name of `student`. An unreadable file is treated as empty.
    pub fn look_up_student(
        store: &dyn Store,
        student: &Student,
        warnings: &mut Vec<Message>,
    ) -> AccountLookup {
        let accounts = Self::load(store, warnings).unwrap_or_default();
        if accounts.find_record(student).is_some() {
            AccountLookup::Found
        } else if accounts.count_records_with_id(&student.id) == 0 {
            AccountLookup::NewId
        } else {
            AccountLookup::NameConflict
        }
    }

    /// Returns the account of `student`, which is created if needed, and the result of storing it.
    ///
    /// The file is read under the lock, since another instance may have added an account after
    /// [`Self::look_up_student`].
    pub fn open_account(
        store: &dyn Store,
        student: Student,
        warnings: &mut Vec<Message>,
    ) -> (Account, Result<(), Message>) {
        let lock = state::lock_state_directory(store);
        let mut accounts = match Self::load(store, warnings) {
            Ok(accounts) => accounts,
            Err(error) => return (Account { key: student.id.clone(), student }, Err(error)),
        };
        if let Some(record) = accounts.find_record(&student) {
            return (Account { key: record.key.clone(), student }, Ok(()));
        }
        let key = match accounts.count_records_with_id(&student.id) {
            0 => student.id.clone(),
            record_count => format!("{} {}", student.id, record_count + 1),
        };
        accounts.records.push(AccountRecord {
            id: student.id.clone(),
            name: student.name.clone(),
            key: key.clone(),
        });
        let save_result = lock.and_then(|_lock| accounts.save(store));
        (Account { student, key }, save_result)
    }

    /// Stores the name in `account`. Fails if another account has the same id and name.
    pub fn rename_account(
        store: &dyn Store,
        account: &Account,
        warnings: &mut Vec<Message>,
    ) -> Result<(), Message> {
        let _lock = state::lock_state_directory(store)?;
        let mut accounts = Self::load(store, warnings)?;
        let Student { id, name } = &account.student;
        for record in &mut accounts.records {
            if record.key == account.key {
                record.name.clone_from(name);
            } else if record.matches_student(&account.student) {
                return Err(msg!("rename-conflict", id, name));
            }
        }
        accounts.save(store)
    }
}

/// Returns the directory for the work of `account`, or for anonymous work if that is `None`.
pub fn get_work_directory(store: &dyn Store, account: Option<&Account>) -> PathBuf {
    let Some(account) = account else {
        return store.state_directory().to_owned();
    };
    // The key is hashed because an id may contain characters that a file name cannot.
    let directory_name = format!("{:016x}", compute_stable_hash(&account.key));
    store.state_directory().join("students").join(directory_name)
}

/// Lists the anonymous autosaves and editor texts that no instance is writing.
pub fn list_anonymous_work(store: &dyn Store) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = Vec::new();
    for subdirectory in WORK_SUBDIRECTORIES {
        paths.extend(store.list_files(&store.state_directory().join(subdirectory)));
    }
    paths.retain(|path| !store.is_in_use(path));
    paths
}

/// Deletes the files of [`list_anonymous_work`].
pub fn delete_anonymous_work(store: &dyn Store) -> Result<(), Message> {
    for path in list_anonymous_work(store) {
        store.remove(&path).map_err(|error| files::build_write_error(&path, &error))?;
    }
    Ok(())
}
