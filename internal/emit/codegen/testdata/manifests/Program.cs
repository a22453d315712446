using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using GameData.Sheetpack;

byte[] Read(string path) => File.ReadAllBytes(Path.Combine(args[0], path));
string Names(IEnumerable<PackListing> files) => string.Join(" ", files.Select(file => file.Name));
bool IsAccepted(string name)
{
    try
    {
        return new PackManifest(Read("tried/" + name)).Files.Count > 0;
    }
    catch (PackException)
    {
        return false;
    }
}

var older = new PackManifest(Read("before/data/sheetpack-manifest.bytes"));
var newer = new PackManifest(Read("generated/csharp/data/sheetpack-manifest.bytes"));
var matching = newer.Files.Where(file => older.Files.Any(old => file.Matches(Read($"before/data/{old.Name}.bytes"))));
Console.Write(string.Join(
    "\n",
    "changed: " + Names(newer.ChangedSince(older)),
    "removed: " + Names(newer.RemovedSince(older)),
    "changed since none: " + Names(newer.ChangedSince(null)),
    "removed since none: " + newer.RemovedSince(null).Count,
    "the old files match: " + Names(matching),
    "accepted: " + string.Join(" ", "empty short altered table up back drive plain".Split(' ').Where(IsAccepted))));
