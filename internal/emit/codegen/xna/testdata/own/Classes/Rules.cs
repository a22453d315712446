// Classes for the reflective reader, with every serializer attribute.
#nullable disable
using System;
using System.Collections.Generic;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Content;
using Microsoft.Xna.Framework.Graphics;

namespace Rules
{
    [Flags]
    public enum Element : byte { None = 0, Fire = 1, Ice = 4 }

    public struct Span
    {
        public int Least, Most;
    }

    public interface IReward { }

    public class Gold : IReward
    {
        public int Amount;
    }

    public class Gear : IReward
    {
        public string IconName;
        public Element Element;
        [ContentSerializerIgnore] public Texture2D Icon;
    }

    public class Node
    {
        public string Label;
        [ContentSerializer(SharedResource = true)] public Node Next;
    }

    public class Ship
    {
        public float Speed;
        public float Drift;
        public readonly int Revision = 2;
        public int? Crew;
        public Element Element;
        public int[] Slots;
        public List<int[]> Decks;
        public Dictionary<char, decimal> Fares;
        public object Extra;
        public List<IReward> Rewards;
        public Dictionary<string, Span> Ranges;
        [ContentSerializer(Optional = true)] public string Motto = "it's fine";
        [ContentSerializer(Optional = true)] public Color Tint = new(1, 2, 3, 255);
        [ContentSerializer(Optional = true)] public TimeSpan Warmup = TimeSpan.FromSeconds(1.5);
        [ContentSerializer(Optional = true)] public Span Damage = new() { Least = 2, Most = 5 };
        [ContentSerializer(Optional = true)] public List<string> Ports = new() { "Home" };
        [ContentSerializer(FlattenContent = true, CollectionItemName = "Tag")] public List<string> Tags;
        [ContentSerializer(SharedResource = true)] public Node Route;
        [ContentSerializerIgnore] public string Mode;

        public List<Vector2> Path { get; } = new();
        public int Hull { get; private set; } = 9;

        [ContentSerializer(ElementName = "Mode")]
        private string ModeText { get => Mode; set => Mode = value?.ToUpperInvariant(); }
    }
}
