//! The listening socket, its time-outs and a clean stop.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    ops::RangeInclusive,
    pin::{Pin, pin},
    sync::{Arc, atomic::Ordering::Relaxed},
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
use tokio::{
    io::AsyncWrite,
    net::{TcpListener, TcpSocket, lookup_host},
};
use tokio_io_timeout::TimeoutWriter;

use crate::{
    app::{App, Options},
    authoring, chores, lan, online, queues,
    routes::{LARGEST_REQUEST, routes},
    stop,
};

const USUAL_PORT: u16 = 3000;
/// With no address asked for, a classroom's server takes the first of these that is free.
const CLASSROOM_PORTS: RangeInclusive<u16> = USUAL_PORT..=3019;
const BACKLOG: u32 = 4096;
/// For a request's headers to arrive, and for an idle connection to send the next.
const PATIENCE: Duration = Duration::from_secs(20);
/// For a reader to take any more of an answer.
const PATIENCE_WITH_READER: Duration = Duration::from_secs(30);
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

/// Serves until it is asked to stop, and then closes the store.
/// `on_ready` is called once requests can be sent.
pub fn serve(
    book: Book,
    store: Store,
    address: Option<&str>,
    options: Options,
    on_ready: impl FnOnce(&Ready),
) -> Result<(), ServeError> {
    // Each pupil holds two connections; with the usual limit of 1,024 files, fewer of them fit.
    let _ = rlimit::increase_nofile_limit(65_536);
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    return_large_blocks();
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(queues::THREADS)
        .enable_all()
        .build()?;

    let to_close = store.clone();
    let served = runtime.block_on(async {
        let listener = bind(address, options.is_lan).await?;
        let app = App::new(book, store, options);
        authoring::watch(&app);
        app.resume().await.map_err(io::Error::other)?;
        tokio::spawn(chores::keep_tidy(app.clone()));
        tokio::spawn(online::referee(app.clone()));

        let stop = stop::signal()?;
        let own_addresses = lan::own_addresses();
        let reachable = reachable_at(&app, listener.local_addr()?, &own_addresses).await?;
        app.set_lan_addresses(reachable.lan_addresses.clone());
        app.words(|| on_ready(&reachable));
        accept_until(stop, listener, &app, &own_addresses).await;
        Ok(())
    });
    to_close.close();
    // A copy or a page that is still being made is not worth waiting for.
    runtime.shutdown_background();
    served
}

async fn bind(address: Option<&str>, is_lan: bool) -> Result<TcpListener, ServeError> {
    if let Some(name) = address {
        let found = lookup_host(name).await;
        let listener = found.and_then(listen_on_first_free);
        return listener.map_err(|error| explain(name, error));
    }
    let host = if is_lan {
        Ipv4Addr::UNSPECIFIED
    } else {
        Ipv4Addr::LOCALHOST
    };
    let ports = if is_lan {
        CLASSROOM_PORTS
    } else {
        USUAL_PORT..=USUAL_PORT
    };
    listen_on_first_free(ports.map(|port| SocketAddr::from((host, port))))
        .map_err(|error| explain(&format!("{host}:{USUAL_PORT}"), error))
}

fn explain(address: &str, error: io::Error) -> ServeError {
    match error.kind() {
        io::ErrorKind::AddrInUse => ServeError::Busy(address.into()),
        _ => ServeError::Address(address.into(), error),
    }
}

/// If none is free, the error is that of the first.
fn listen_on_first_free(addresses: impl Iterator<Item = SocketAddr>) -> io::Result<TcpListener> {
    let mut first_error = None;
    for address in addresses {
        match listen_on(address) {
            Ok(listener) => return Ok(listener),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or_else(|| io::ErrorKind::AddrNotAvailable.into()))
}

fn listen_on(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()?
    } else {
        TcpSocket::new_v6()?
    };
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn reachable_at(app: &App, bound: SocketAddr, own_addresses: &[IpAddr]) -> io::Result<Ready> {
    let url = |host: IpAddr| format!("http://{}", SocketAddr::new(host, bound.port()));
    let bound_to = bound.ip().to_canonical();
    let listens_everywhere = bound_to.is_unspecified();

    let mut lan_addresses = Vec::new();
    for &address in own_addresses {
        if app.options.is_lan && (listens_everywhere || address == bound_to) {
            lan_addresses.push(url(address));
        }
    }
    let origin = if listens_everywhere {
        url(Ipv4Addr::LOCALHOST.into())
    } else {
        url(bound_to)
    };

    let public_origin = app.options.shown_public_url().unwrap_or(origin.clone());
    let mut cabinet = format!("{public_origin}{}", book::paths::CABINET);
    let has_owner = app.store.run(|db| db.has_owner()).await;
    if !has_owner.map_err(|error: store::Error| io::Error::other(error))? {
        cabinet += &format!("?kod={}", app.first_code);
    }
    Ok(Ready {
        origin,
        cabinet,
        lan_addresses,
    })
}

async fn accept_until(
    stop: impl Future<Output = ()>,
    listener: TcpListener,
    app: &Arc<App>,
    own_addresses: &[IpAddr],
) {
    let router = TowerToHyperService::new(routes(app.clone()));
    let service_for = |peer: SocketAddr| {
        let app = app.clone();
        let router = router.clone();
        service_fn(move |mut request| {
            if let Some(response) = app.ready_response(&request) {
                return Either::Left(ready(Ok(response)));
            }
            request.extensions_mut().insert(peer);
            Either::Right(router.call(request))
        })
    };
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(LARGEST_REQUEST);
    let connections = GracefulShutdown::new();

    let mut stop = pin!(stop);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        let (stream, peer) = match accepted {
            Ok(connection) => connection,
            Err(error) => {
                tracing::warn!("a connection was not accepted: {error}");
                tokio::time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
                continue;
            }
        };
        if is_another_computer(peer.ip(), own_addresses) {
            app.has_had_visitor.store(true, Relaxed);
        }
        // Only a delay is lost if this fails.
        let _ = stream.set_nodelay(true);
        let connection = http.serve_connection(with_write_timeout(stream), service_for(peer));
        tokio::spawn(connections.watch(connection));
    }
    drop(listener);
    // Live streams never end by themselves; their pages reconnect.
    let _ = tokio::time::timeout(TIME_TO_FINISH, connections.shutdown()).await;
}

/// A socket that listens on `[::]` sees `127.0.0.1` as `::ffff:127.0.0.1`.
fn is_another_computer(peer: IpAddr, own_addresses: &[IpAddr]) -> bool {
    let peer = peer.to_canonical();
    !peer.is_loopback() && !own_addresses.contains(&peer)
}

fn with_write_timeout<S: AsyncWrite>(stream: S) -> TokioIo<Pin<Box<TimeoutWriter<S>>>> {
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(PATIENCE_WITH_READER));
    TokioIo::new(Box::pin(stream))
}

/// Once a password's hash has freed its 19 MB, glibc takes every smaller block from its heaps, and
/// a rush of pages leaves hundreds of megabytes of holes in them. Naming the usual threshold keeps
/// it where it is.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(
    unsafe_code,
    reason = "the call takes two integers and only tunes the allocator"
)]
fn return_large_blocks() {
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 128 * 1024) };
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use tokio::{
        io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex},
        task::JoinHandle,
        time::sleep,
    };

    use super::*;

    const SOCKET_BUFFER: usize = 1024;
    const PAGE_LENGTH: usize = 10 * SOCKET_BUFFER;

    /// The reader's end of a connection, and the task that serves it.
    async fn ask_for_a_long_page() -> (DuplexStream, JoinHandle<hyper::Result<()>>) {
        let (mut reader, server) = duplex(SOCKET_BUFFER);
        let request = b"GET / HTTP/1.1\r\nconnection: close\r\n\r\n";
        reader.write_all(request).await.unwrap();
        let page = service_fn(|_: hyper::Request<hyper::body::Incoming>| {
            let response = hyper::Response::new("a".repeat(PAGE_LENGTH));
            ready(Ok::<_, Infallible>(response))
        });
        let connection = http1::Builder::new().serve_connection(with_write_timeout(server), page);
        (reader, tokio::spawn(connection))
    }

    #[tokio::test(start_paused = true)]
    async fn a_reader_who_stops_reading_is_dropped() {
        let (_reader, serving) = ask_for_a_long_page().await;
        sleep(2 * PATIENCE_WITH_READER).await;
        assert!(serving.is_finished());
        assert!(serving.await.unwrap().is_err());
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_reader_gets_the_whole_page() {
        let (mut reader, serving) = ask_for_a_long_page().await;
        while reader.read(&mut [0; SOCKET_BUFFER]).await.unwrap() > 0 {
            sleep(PATIENCE_WITH_READER / 2).await;
        }
        assert!(serving.await.unwrap().is_ok());
    }

    #[test]
    fn this_computer_is_known_by_its_mapped_addresses_too() {
        let own: [IpAddr; 1] = ["192.168.1.5".parse().unwrap()];
        let is_another = |peer: &str| is_another_computer(peer.parse().unwrap(), &own);
        assert!(!is_another("::ffff:127.0.0.1"));
        assert!(!is_another("::ffff:192.168.1.5"));
        assert!(is_another("::ffff:192.168.1.6"));
    }
}
