#include "transcribe.hpp"

int main() { Show(Transcribe(gamedata::Tables::OpenWithoutManifest(FilesIn("data")))); }
