//! Setting a draft to pupils, printing it and showing it.
