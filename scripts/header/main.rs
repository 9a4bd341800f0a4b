//! Prints what cbindgen makes of `src/ffi.rs`. Run it from the top folder of the repository.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let config = cbindgen::Config::from_file("cbindgen.toml")?;
    let header = cbindgen::Builder::new().with_config(config).with_src("src/ffi.rs").generate()?;
    header.write(std::io::stdout());
    Ok(())
}
