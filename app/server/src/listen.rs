//! The listening socket, its time-outs and a clean stop.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    pin::pin,
    sync::atomic::Ordering::Relaxed,
    time::Duration,
};

use book::Book;
use futures::future::{Either, ready};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use store::Store;
use tokio::net::{TcpListener, TcpSocket};

use crate::{
    app::{App, Options},
    authoring, chores, lan, online,
    routes::{LARGEST_REQUEST, routes},
};

/// For a request's headers to arrive, and for an idle connection to send the next.
const PATIENCE: Duration = Duration::from_secs(20);
/// Threads for pages and other slow work. Each keeps the memory that it has used, so a rush must queue.
const RENDERERS: usize = 6;
const TIME_TO_FINISH: Duration = Duration::from_secs(2);
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error("{0} is already in use; choose another port with --addr HOST:PORT")]
    Busy(String),
    #[error("cannot listen on {0}: {1}; --addr takes HOST:PORT, as in 127.0.0.1:3000")]
    Address(String, io::Error),
    #[error("the server could not start: {0}")]
    Start(#[from] io::Error),
}

/// Where a server that is ready can be reached.
pub struct Ready {
    pub origin: String,
    /// The teacher's page; on a fresh server, with the code that claims it.
    pub cabinet: String,
    /// The likeliest first.
    pub lan_addresses: Vec<String>,
}

/// With no address asked for, a classroom's server takes the first free port from 3000 up.
async fn bind(address: Option<&str>, is_lan: bool) -> Result<TcpListener, ServeError> {
    const BACKLOG: u32 = 4096;
    let usual = (3000..if is_lan { 3020 } else { 3001 })
        .map(|port| SocketAddr::from((if is_lan { [0; 4] } else { [127, 0, 0, 1] }, port)));
    let name = address.unwrap_or(if is_lan {
        "0.0.0.0:3000"
    } else {
        "127.0.0.1:3000"
    });
    let refusal = |error: io::Error| match error.kind() {
        io::ErrorKind::AddrInUse => ServeError::Busy(name.into()),
        _ => ServeError::Address(name.into(), error),
    };
    let listen = |address: SocketAddr| {
        let socket = if address.is_ipv4() {
            TcpSocket::new_v4()
        } else {
            TcpSocket::new_v6()
        }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let candidates: Vec<SocketAddr> = if address.is_some() {
        tokio::net::lookup_host(name)
            .await
            .map_err(refusal)?
            .collect()
    } else {
        usual.collect()
    };
    let mut tries = candidates.into_iter().map(listen);
    let first = tries
        .next()
        .unwrap_or_else(|| Err(io::ErrorKind::AddrNotAvailable.into()));
    first
        .or_else(|error| tries.find_map(Result::ok).ok_or(error))
        .map_err(refusal)
}

async fn announce(app: &App, local: SocketAddr, own: &[IpAddr]) -> Result<Ready, ServeError> {
    let reachable = own.iter().filter(|&&address| {
        app.options.is_lan && (local.ip().is_unspecified() || local.ip() == address)
    });
    let lan_addresses: Vec<String> = reachable
        .map(|&address| format!("http://{}", SocketAddr::new(address, local.port())))
        .collect();
    app.lan_addresses
        .lock()
        .into_iter()
        .for_each(|mut addresses| addresses.clone_from(&lan_addresses));
    let origin = format!(
        "http://{}",
        if local.ip().is_unspecified() {
            ([127, 0, 0, 1], local.port()).into()
        } else {
            local
        }
    );
    let has_owner = app
        .store
        .run(|db| db.has_owner())
        .await
        .map_err(|error: store::Error| io::Error::other(error))?;
    let claim = if has_owner {
        String::new()
    } else {
        format!("?kod={}", app.first_code)
    };
    let cabinet = format!(
        "{}{}{claim}",
        app.options.public_url.as_ref().unwrap_or(&origin),
        book::paths::CABINET
    );
    Ok(Ready {
        origin,
        cabinet,
        lan_addresses,
    })
}

/// Once a password's hash has freed its 19 MB, glibc takes every smaller block from its heaps, and a rush of pages
/// leaves hundreds of megabytes of holes in them. Naming the usual threshold keeps it where it is.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(
    unsafe_code,
    reason = "the call takes two integers and only tunes the allocator"
)]
fn return_large_blocks() {
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 128 * 1024) };
}

/// Serves until Ctrl-C or SIGTERM. `on_ready` is called once requests can be sent.
pub fn serve(
    book: Book,
    store: Store,
    address: Option<&str>,
    options: Options,
    on_ready: impl FnOnce(&Ready),
) -> Result<(), ServeError> {
    // Each pupil holds two connections; with the usual limit of 1,024 files, only fewer of them fit.
    let _ = rlimit::increase_nofile_limit(65_536);
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    return_large_blocks();
    tokio::runtime::Builder::new_multi_thread().max_blocking_threads(RENDERERS).enable_all().build()?.block_on(async {
        let (listener, own) = (bind(address, options.is_lan).await?, lan::own_addresses());
        let app = App::new(book, store, options);
        authoring::watch(&app);
        online::resume(&app).await.map_err(io::Error::other)?;
        tokio::spawn(chores::tidy_up(app.clone()));
        tokio::spawn(online::referee(app.clone()));
        let router = TowerToHyperService::new(routes(app.clone()));
        let service = |peer: SocketAddr| {
            let (app, router) = (app.clone(), router.clone());
            service_fn(move |mut request| match app.ready_response(&request) {
                Some(response) => Either::Left(ready(Ok(response))),
                None => {
                    request.extensions_mut().insert(peer);
                    Either::Right(router.call(request))
                }
            })
        };
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LARGEST_REQUEST);
        let (connections, mut stop) = (GracefulShutdown::new(), pin!(stop_signal()?));
        let addresses = announce(&app, listener.local_addr()?, &own).await?;
        app.words(|| on_ready(&addresses));
        loop {
            match tokio::select! { accepted = listener.accept() => accepted, () = &mut stop => break } {
                Ok((stream, peer)) => {
                    app.has_had_visitor.fetch_or(!peer.ip().is_loopback() && !own.contains(&peer.ip()), Relaxed);
                    // Only a delay is lost if this fails.
                    let _ = stream.set_nodelay(true);
                    tokio::spawn(connections.watch(http.serve_connection(TokioIo::new(stream), service(peer))));
                }
                Err(error) => {
                    tracing::warn!("a connection was not accepted: {error}");
                    tokio::time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
                }
            }
        }
        drop(listener);
        // Live streams never end by themselves; their pages reconnect.
        let _ = tokio::time::timeout(TIME_TO_FINISH, connections.shutdown()).await;
        Ok(())
    })
}

/// The handlers are in place as soon as this returns, before the future is polled.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or(()) })
}
