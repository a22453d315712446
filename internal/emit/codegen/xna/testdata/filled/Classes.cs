// Classes that generated readers fill. Their members and their enums' numbers are not in the order of game.types.
using System;
using System.Collections.Generic;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Content;
using Microsoft.Xna.Framework.Graphics;

namespace Filled
{
    internal enum Kind { Armor = 7, Weapon = 3 }

    [Flags]
    internal enum Element { Ice = 1, Fire = 16 }

    internal struct Span
    {
        public int Most, Least;
    }

    internal sealed class Items
    {
        public Kind Kind { get; set; }
        public long ID { get; set; }
        public string? Icon { get; set; }
        public Texture2D? IconTexture { get; set; }
    }

    internal abstract class Effect
    {
        public string Log { get; set; } = "";
    }

    internal sealed class Damage : Effect
    {
        public Span Amount { get; set; }
    }

    internal sealed class Chain : Effect
    {
        public Effect[] Steps { get; set; } = Array.Empty<Effect>();
    }

    internal class Named
    {
        [ContentSerializer] private string name = "";

        [ContentSerializerIgnore] public string Name => name;
    }

    internal sealed class Spell : Named
    {
        public Element @event { get; set; }
        public Effect? Effect { get; set; }
    }

    internal sealed class Room
    {
        public string[] ExitNames { get; set; } = Array.Empty<string>();
        public Room[] Exits { get; set; } = Array.Empty<Room>();
        public string? SecretName { get; set; }
        public Room? Secret { get; set; }
        public Room? Home { get; set; }
    }

    internal sealed class Lamp
    {
        public Lamp? Next { get; set; }
    }

    internal class Area
    {
        public string ImagePath { get; set; } = "";
        [ContentSerializerIgnore] public Texture2D? Image { get; set; }
    }

    internal sealed class Cave : Area
    {
        public int Depth { get; set; }
    }

    internal sealed class Level
    {
        public IDictionary<string, Room> Rooms { get; } = new SortedDictionary<string, Room>();
        public string BonusName { get; set; } = "";
        public Spell? Trap { get; set; }
        public Lamp? Lamp { get; set; }
        public Area? Area { get; set; }
        public Plane Floor { get; set; }
    }

    public static partial class ContentReaders
    {
        static partial void AfterRead(Effect value, ContentReader input) => value.Log += "base ";

        static partial void AfterRead(Damage value, ContentReader input) => value.Log += "own";

        static partial void AfterRead(ref Span value, ContentReader input) => value.Most = Math.Max(value.Least, value.Most);
    }
}
