# The C# declarations and the C# game, on .NET.
if ! command -v dotnet >/dev/null; then
  export DOTNET_ROOT=$TOOLS/dotnet/lib/dotnet
  [ -d "$DOTNET_ROOT" ] ||
    from_conda "$TOOLS/dotnet" \
      "the .NET SDK 10. See https://dotnet.microsoft.com" \
      dotnet-sdk=10
  PATH=$DOTNET_ROOT:$PATH
fi
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

step "The declarations are fresh"
cargo test --locked -p xadrez-sorte-ffi --test generated

step "dotnet format"
for folder in examples/csharp tests/csharp; do
  dotnet format whitespace "$folder" --folder --verify-no-changes --exclude obj bin
done

step "The example, as the manual starts it"
cargo build --locked --release -p xadrez-sorte-ffi --target-dir target
echo hint | dotnet run --disable-build-servers --project examples/csharp -- en 7 | grep 'Try moving'

step "A whole game under garbage collections, and each struct's layout against C's"
dotnet build --disable-build-servers --verbosity quiet tests/csharp --output "$work"
cd "$work"
dotnet Checks.dll
cc -std=c11 -fsyntax-only -include "$root/include/xadrez_sorte.h" layouts.c
