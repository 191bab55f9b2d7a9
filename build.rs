//! Joins each language's files of texts into one, which is built into the binary.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let output = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for language in fs::read_dir("locales")? {
        let language = language?;
        let mut files = fs::read_dir(language.path())?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
        files.sort();
        let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(output.join(language.file_name()), texts.join("\n"))?;
    }
    Ok(())
}
