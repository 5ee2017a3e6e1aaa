mod call_log;
mod coverage;
mod formats;
mod reports;
mod soundness;
mod support;
