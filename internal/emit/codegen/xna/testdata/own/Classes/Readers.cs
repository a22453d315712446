// Classes with readers of their own, in the styles that games write them.
#nullable disable
using System.Collections.Generic;
using System.IO;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Content;
using Microsoft.Xna.Framework.Graphics;

namespace Readers
{
    public enum Facing { Left = 1, Right = 4 }

    public class ImageData
    {
        private int width;

        public string Name { get; set; }
        public string TexturePath { get; set; }
        public int DestWidth { get => width; set => width = value; }
        public int DestHeight { get; set; }
        [ContentSerializerIgnore] public Texture2D Texture { get; private set; }
        [ContentSerializerIgnore] public Texture2D Shadow { get; private set; }

        // It takes the height before the width.
        public class ImageDataReader : ContentTypeReader<ImageData>
        {
            protected override ImageData Read(ContentReader input, ImageData existingInstance)
            {
                ImageData image = existingInstance ?? new ImageData();
                image.Name = input.ReadString();
                image.TexturePath = input.ReadString();
                image.DestHeight = input.ReadInt32();
                image.width = input.ReadInt32();
                image.Texture = input.ContentManager.Load<Texture2D>(Path.Combine(@"Art\Icons", image.TexturePath));
                image.Shadow = input.ContentManager.Load<Texture2D>(@"Art\shadow");
                return image;
            }
        }
    }

    public class AnimationData : ImageData
    {
        public Facing Facing { get; set; }
        [ContentSerializer(Optional = true)] public string Sound { get; set; }
        public List<Frame> Frames { get; set; }
        public Entry<ImageData> Next { get; set; }
    }

    public class AnimationDataReader : ContentTypeReader<AnimationData>
    {
        protected override AnimationData Read(ContentReader input, AnimationData existingInstance)
        {
            var animation = new AnimationData();
            input.ReadRawObject<ImageData>(animation);
            animation.Facing = (Facing)input.ReadByte();
            if (input.ReadBoolean()) animation.Sound = input.ReadString();
            animation.Frames = input.ReadObject<List<Frame>>();
            animation.Next = input.ReadObject<Entry<ImageData>>();
            return animation;
        }
    }

    public class Frame
    {
        public Rectangle Rect;
        public int Time;

        public class FrameReader : ContentTypeReader<Frame>
        {
            protected override Frame Read(ContentReader input, Frame existingInstance) =>
                new() { Rect = input.ReadObject<Rectangle>(), Time = input.ReadInt32() };
        }
    }

    public class Entry<T>
    {
        public string Name;
        [ContentSerializer(Optional = true)] public int Count = 1;
        [ContentSerializerIgnore] public T Content;

        private class Reader : ContentTypeReader<Entry<T>>
        {
            protected override Entry<T> Read(ContentReader input, Entry<T> existingInstance)
            {
                var entry = new Entry<T> { Name = input.ReadObject<string>(), Count = input.ReadInt32() };
                entry.Content = input.ContentManager.Load<T>("Readers/" + entry.Name);
                return entry;
            }
        }
    }

    public class Sheet
    {
        public Dictionary<string, Texture2D> Textures = new();
        public Dictionary<string, Move> Moves = new();
    }

    public class Move
    {
        public string Name, TextureName;
        public Texture2D Texture;
        public Vector2 Origin;
        public List<Step> Steps = new();
    }

    public class Step
    {
        public Step(Rectangle rect, int time) => (SourceRect, Time) = (rect, time);

        public Rectangle SourceRect { get; set; }
        public int Time { get; set; }
    }

    // One reader for a whole file, with a count before each group of elements.
    public class SheetReader : ContentTypeReader<Sheet>
    {
        protected override Sheet Read(ContentReader input, Sheet existingInstance)
        {
            var sheet = new Sheet();
            for (int count = input.ReadInt32(); count > 0; count--)
                sheet.Textures.Add(input.ReadString(), input.ContentManager.Load<Texture2D>(input.ReadString()));
            int moves = input.ReadInt32();
            for (int i = 0; i < moves; i++)
            {
                Move move = ReadMove(input);
                move.Texture = sheet.Textures[move.TextureName];
                sheet.Moves[move.Name] = move;
            }
            return sheet;
        }

        private static Move ReadMove(ContentReader input)
        {
            var move = new Move { Name = input.ReadString(), TextureName = input.ReadString(), Origin = input.ReadVector2() };
            int count = input.ReadInt32();
            while (move.Steps.Count < count)
            {
                int time = input.ReadInt32();
                move.Steps.Add(new Step(new Rectangle(input.ReadInt32(), input.ReadInt32(), input.ReadInt32(), input.ReadInt32()), time));
            }
            return move;
        }
    }
}
