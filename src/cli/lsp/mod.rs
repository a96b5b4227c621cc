//! `redscience lsp`: a language server for rule files.

mod answers;
mod document;
mod server;
mod wire;

use std::io;

use clap::Args;
use lsp_server::Message;

use super::{Context, Done, Failure};
use server::Server;

/// Serve an editor as a language server, on standard input and output
#[derive(Args)]
pub(super) struct Lsp {
    /// Changes nothing. Some editors pass it unasked
    #[arg(long = "stdio", hide = true)]
    _stdio: bool,
}

impl Lsp {
    pub fn run(self, _context: &Context) -> Done {
        let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
        let mut server = Server::default();
        while let Some(body) = wire::read_body(&mut input, || server.miss_a_message())? {
            let reply = match serde_json::from_slice(&body) {
                // The protocol asks for this exit code from a server that is stopped without warning.
                Ok(Message::Notification(note)) if note.method == "exit" => {
                    return if server.is_shut_down() { Ok(()) } else { Err(Failure::Reported) };
                }
                Ok(message) => server.handle(message),
                Err(_) => {
                    server.miss_a_message();
                    wire::refuse(&body, &mut output)?;
                    continue;
                }
            };
            reply.map_or(Ok(()), |reply| reply.write(&mut output))?;
        }
        Ok(())
    }
}
