//! The trained network. The binary holds its weights; a browser fetches them for the jobs that
//! need them.

use std::sync::OnceLock;

use crate::Network;

static TRAINED: OnceLock<Network> = OnceLock::new();

/// False if these are not the network's weights.
#[cfg(target_arch = "wasm32")]
pub fn install_weights(bytes: &[u8]) -> bool {
    let Some(network) = Network::from_bytes(bytes) else {
        return false;
    };
    TRAINED.set(network).is_ok()
}

impl Network {
    /// In a browser, `install_weights` must have come first.
    pub fn trained() -> &'static Self {
        #[cfg(not(target_arch = "wasm32"))]
        TRAINED.get_or_init(|| {
            Self::from_bytes(include_bytes!("../weights.bin")).expect("the weights fit the network")
        });
        TRAINED.get().expect("the weights are installed")
    }
}
