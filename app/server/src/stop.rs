//! The ways in which the system asks a program to stop: Ctrl-C, a service manager, a closed window.
//!
//! The handlers are in place as soon as [`signal`] returns, before its future is polled.

use std::io;

#[cfg(unix)]
pub(crate) fn signal() -> io::Result<impl Future<Output = ()>> {
    use futures::future::select_all;
    use tokio::signal::unix::{SignalKind, signal};

    let mut signals = vec![
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    ];
    if !is_hang_up_ignored() {
        signals.push(signal(SignalKind::hangup())?);
    }
    Ok(async move {
        select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    })
}

/// A server that was started with `nohup` must outlive its terminal.
#[cfg(unix)]
#[allow(unsafe_code, reason = "the call installs no code of ours")]
fn is_hang_up_ignored() -> bool {
    // It returns what was in force before.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

/// After the window is closed, Windows gives the program five seconds.
#[cfg(windows)]
pub(crate) fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    let mut interrupt = ctrl_c()?;
    let mut break_key = ctrl_break()?;
    let mut close = ctrl_close()?;
    let mut shutdown = ctrl_shutdown()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = break_key.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
