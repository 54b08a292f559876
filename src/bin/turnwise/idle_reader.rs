//! Reports when input has paused, so that a user who sends one cube and waits gets its answer.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread::Builder;
use std::time::Duration;

/// Longer than the gaps within one burst of output from a program.
const IDLE_TIMEOUT: Duration = Duration::from_millis(200);

/// Fails with [`io::ErrorKind::Interrupted`] whenever nothing has come for a while, and can then be read again.
pub struct IdleReader {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
}

impl IdleReader {
    pub fn new(mut input: impl Read + Send + 'static) -> io::Result<IdleReader> {
        let (send, chunks) = sync_channel(1);
        Builder::new().spawn(move || {
            let mut buffer = [0; 8192];
            loop {
                let chunk = input.read(&mut buffer).map(|length| buffer[..length].to_vec());
                if chunk.as_ref().is_ok_and(Vec::is_empty) || send.send(chunk).is_err() {
                    return;
                }
            }
        })?;
        Ok(IdleReader { chunks, chunk: Cursor::default() })
    }
}

impl Read for IdleReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            match self.chunks.recv_timeout(IDLE_TIMEOUT) {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => return Err(io::ErrorKind::Interrupted.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(buffer)
    }
}
