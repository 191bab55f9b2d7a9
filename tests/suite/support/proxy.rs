//! A TCP proxy whose connections can die in silence, as those of a sleeping phone do.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

pub struct Proxy {
    pub port: u16,
    /// The port that it forwards to, and what silences the connections that it has now.
    state: Arc<Mutex<(u16, CancellationToken)>>,
    _task: AbortOnDropHandle<()>,
}

impl Proxy {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (port, state) =
            (listener.local_addr().unwrap().port(), Arc::new(Mutex::new((0, CancellationToken::new()))));
        let shared = state.clone();
        let serve = async move {
            while let Ok((mut client, _)) = listener.accept().await {
                let (target, silenced) = shared.lock().clone();
                tokio::spawn(async move {
                    let Ok(mut server) = TcpStream::connect(("127.0.0.1", target)).await else { return };
                    if silenced
                        .run_until_cancelled(tokio::io::copy_bidirectional(&mut client, &mut server))
                        .await
                        .is_none()
                    {
                        std::future::pending().await
                    }
                });
            }
        };
        Self { port, state, _task: AbortOnDropHandle::new(tokio::spawn(serve)) }
    }

    pub fn forward_to(&self, port: u16) {
        self.state.lock().0 = port;
    }

    /// The open connections stay open, and carry nothing any more. New ones work.
    pub fn silence(&self) {
        std::mem::take(&mut self.state.lock().1).cancel();
    }
}
