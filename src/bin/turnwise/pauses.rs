//! Tells a reader when its input has gone quiet, so that someone who waits for an answer before sending more gets it.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread::Builder;
use std::time::Duration;

/// Longer than the gaps in what a program writes in one go.
const QUIET: Duration = Duration::from_millis(200);

/// Fails with [`io::ErrorKind::Interrupted`] whenever nothing has come for a while, and can then be read again.
pub struct WithPauses {
    pieces: Receiver<io::Result<Vec<u8>>>,
    piece: Cursor<Vec<u8>>,
}

impl WithPauses {
    pub fn new(mut input: impl Read + Send + 'static) -> io::Result<WithPauses> {
        let (send, pieces) = sync_channel(1);
        Builder::new().spawn(move || {
            let mut buffer = [0; 8192];
            loop {
                let piece = input.read(&mut buffer).map(|length| buffer[..length].to_vec());
                if piece.as_ref().is_ok_and(Vec::is_empty) || send.send(piece).is_err() {
                    return;
                }
            }
        })?;
        Ok(WithPauses { pieces, piece: Cursor::default() })
    }
}

impl Read for WithPauses {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.piece.position() == self.piece.get_ref().len() as u64 {
            match self.pieces.recv_timeout(QUIET) {
                Ok(piece) => self.piece = Cursor::new(piece?),
                Err(RecvTimeoutError::Timeout) => return Err(io::ErrorKind::Interrupted.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.piece.read(buffer)
    }
}
