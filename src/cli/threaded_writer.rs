//! Printing from a second thread, so that formatting a large board overlaps with writing it.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread;

/// Waking the writer thread for each row would cost more time than it saves.
const BATCH_BYTES: usize = 1 << 19;
const MAX_QUEUED_BATCHES: usize = 2;

/// Buffers bytes, and sends them in batches to a thread that writes them to standard output.
pub(super) struct ThreadedWriter {
    batch: Vec<u8>,
    batch_sender: SyncSender<Vec<u8>>,
    /// Written buffers are reused, since newly allocated memory causes page faults.
    recycled_buffers: Receiver<Vec<u8>>,
}

impl Write for ThreadedWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.batch.extend_from_slice(bytes);
        if self.batch.len() >= BATCH_BYTES {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let empty_buffer = self.recycled_buffers.try_recv().unwrap_or_default();
        let batch = std::mem::replace(&mut self.batch, empty_buffer);
        self.batch_sender.send(batch).map_err(io::Error::other)
    }
}

/// Calls `write_output`, and prints what it writes. It must flush the writer before it returns.
pub(super) fn print_in_background(
    write_output: impl FnOnce(&mut ThreadedWriter) -> io::Result<()>,
) -> io::Result<()> {
    let (batch_sender, batch_receiver) = sync_channel::<Vec<u8>>(MAX_QUEUED_BATCHES);
    let (buffer_sender, recycled_buffers) = channel();
    let writer_thread = thread::Builder::new().spawn(move || {
        let mut stdout = io::stdout().lock();
        for mut batch in batch_receiver {
            stdout.write_all(&batch)?;
            batch.clear();
            // The receiver is dropped once all output has been produced.
            let _ = buffer_sender.send(batch);
        }
        stdout.flush()
    })?;
    let mut writer = ThreadedWriter { batch: Vec::new(), batch_sender, recycled_buffers };
    let output_result = write_output(&mut writer);
    // Closing the channel ends the thread's loop.
    drop(writer);
    // The thread's error takes precedence, since it also causes `write_output` to fail.
    writer_thread.join().expect("the writer thread does not panic").and(output_result)
}
