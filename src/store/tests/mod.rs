mod progress;
mod trace;
