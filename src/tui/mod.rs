pub enum Opening {
    Resume,
    Play(Vec<crate::text::Name>),
    Practice,
}
pub fn run(
    _: crate::store::Folder,
    _: crate::store::Settings,
    _: Option<crate::store::Problem>,
    _: Opening,
) -> std::io::Result<()> {
    Ok(())
}
