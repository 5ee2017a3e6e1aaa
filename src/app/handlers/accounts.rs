//! Signing students in and out, so that each one on a shared computer sees only their own work.

use crate::app::context::{AppContext, ModeLevel};
use crate::app::modes::ConfirmationMode;
use crate::app::protocol::{AppReply, AppResult};
use crate::command::Confirmation;
use crate::i18n::msg;
use crate::lesson::{Student, is_valid_name};
use crate::store::{self, Account, Accounts, Progress};

/// Makes `account` the signed-in one.
///
/// This process's anonymous autosaves move to `account`. Another account's state is cleared.
pub fn sign_in(account: Account, context: &mut AppContext) {
    let previous_key = context.account.as_ref().map(|previous| previous.key.clone());
    if previous_key.as_ref().is_some_and(|key| *key != account.key) {
        clear_signed_in_state(context);
    }
    context.account = Some(account);
    if previous_key.is_none() {
        let work_directory = context.get_work_directory();
        let move_result = context.sessions.move_autosaves(&*context.host.store, &work_directory);
        context.warn_once_if_save_failed(move_result);
    }
}

/// Hides the signed-in student's work. With no account, deletes the anonymous work.
pub fn sign_out(confirmation: Confirmation, context: &mut AppContext) -> AppResult {
    if context.account.is_some() {
        clear_signed_in_state(context);
        context.request_redisplay(msg!("signed-out"));
        offer_to_delete_anonymous_files(context);
    } else if confirmation == Confirmation::Confirmed {
        delete_anonymous_work(context)?;
    } else if context.can_prompt() {
        let question = msg!("signout-question");
        ConfirmationMode::request_confirmation(
            question,
            msg!("signout-declined"),
            delete_anonymous_work,
            context,
        );
    } else {
        return Err(msg!("signout-needs-force").into());
    }
    Ok(())
}

/// Offers to delete the work from before the sign-in, which the next user could open.
fn offer_to_delete_anonymous_files(context: &mut AppContext) {
    let file_count = store::list_anonymous_work(&*context.host.store).len();
    if file_count == 0 || !context.can_prompt() {
        return;
    }
    let delete_files = |context: &mut AppContext| {
        store::delete_anonymous_work(&*context.host.store)?;
        context.show_message(msg!("signout-deleted"));
        Ok(())
    };
    let question = msg!("signout-anonymous-data-question", count = file_count);
    ConfirmationMode::request_confirmation(
        question,
        msg!("signout-declined"),
        delete_files,
        context,
    );
}

fn delete_anonymous_work(context: &mut AppContext) -> AppResult {
    context.with_store(Progress::delete_anonymous)?;
    // This closes the session's own autosaves, which could not be deleted while in use.
    clear_signed_in_state(context);
    let delete_result = store::delete_anonymous_work(&*context.host.store);
    context.emit_warnings(delete_result.err());
    context.request_redisplay(msg!("signed-out-anonymous"));
    Ok(())
}

fn clear_signed_in_state(context: &mut AppContext) {
    context.reset_user_state();
    context.close_modes(ModeLevel::Lesson);
    context.replies.push(AppReply::SignedOut);
}

/// Changes the signed-in student's name to `name`, and returns the student.
pub fn rename_student(name: &str, context: &mut AppContext) -> AppResult<Student> {
    let mut account = context.account.clone().ok_or(msg!("rename-needs-student"))?;
    if !is_valid_name(name) {
        return Err(msg!("rename-invalid", name).into());
    }
    account.student = Student::new(&account.student.id, name);
    context.with_store(|store, warnings| Accounts::rename_account(store, &account, warnings))?;
    let student = account.student.clone();
    context.account = Some(account);
    context.show_message(msg!("renamed", id = &student.id, name = &student.name));
    Ok(student)
}
