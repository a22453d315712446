// As much of MonoGame as generated code touches, with the same names and the same way of finding readers.
using System;
using System.Collections.Generic;
using System.IO;

namespace Microsoft.Xna.Framework
{
    public struct Vector2 { public float X, Y; public Vector2(float x, float y) => (X, Y) = (x, y); }
    public struct Vector3 { public float X, Y, Z; public Vector3(float x, float y, float z) => (X, Y, Z) = (x, y, z); }
    public struct Point { public int X, Y; public Point(int x, int y) => (X, Y) = (x, y); }
    public struct Plane { public Vector3 Normal; public float D; }

    public struct Rectangle
    {
        public int X, Y, Width, Height;
        public Rectangle(int x, int y, int width, int height) => (X, Y, Width, Height) = (x, y, width, height);
    }

    public struct Color
    {
        public int R, G, B, A;
        public Color(int r, int g, int b, int a) => (R, G, B, A) = (r, g, b, a);
    }
}

namespace Microsoft.Xna.Framework.Graphics
{
    public class Texture2D { public string Name = ""; }
}

namespace Microsoft.Xna.Framework.Content
{
    public class ContentLoadException : Exception
    {
        public ContentLoadException(string message) : base(message) { }
    }

    public abstract class ContentTypeReader
    {
        internal abstract object ReadBoxed(ContentReader input);
    }

    public abstract class ContentTypeReader<T> : ContentTypeReader
    {
        internal override object ReadBoxed(ContentReader input) => Read(input, default!)!;
        protected abstract T Read(ContentReader input, T existingInstance);
    }

    internal class PlaneReader : ContentTypeReader<Plane>
    {
        protected override Plane Read(ContentReader input, Plane existingInstance) =>
            new Plane { Normal = new Vector3(input.ReadSingle(), input.ReadSingle(), input.ReadSingle()), D = input.ReadSingle() };
    }

    internal class Texture2DReader : ContentTypeReader<Graphics.Texture2D>
    {
        protected override Graphics.Texture2D Read(ContentReader input, Graphics.Texture2D existingInstance) => new() { Name = Driver.DescribeTexture(input.AssetName, input) };
    }

    public static class ContentTypeReaderManager
    {
        internal static readonly Dictionary<string, Func<ContentTypeReader>> Creators = new();
        public static void AddTypeCreator(string typeString, Func<ContentTypeReader> createFunction) => Creators.Add(typeString, createFunction);
    }

    public sealed class ContentReader : BinaryReader
    {
        private readonly List<ContentTypeReader> readers = new();

        internal ContentReader(ContentManager manager, string name, Stream stream) : base(stream) => (ContentManager, AssetName) = (manager, name);

        public ContentManager ContentManager { get; }
        public string AssetName { get; }

        public T ReadRawObject<T>() => (T)readers.Find(reader => reader is ContentTypeReader<T>)!.ReadBoxed(this);

        internal object ReadAsset()
        {
            if (new string(ReadChars(4)) != "XNBw" || ReadUInt16() != 5 || ReadInt32() != BaseStream.Length) throw new ContentLoadException("header");
            for (int count = Read7BitEncodedInt(); count > 0; count--)
            {
                string name = ReadString();
                readers.Add(ContentTypeReaderManager.Creators.TryGetValue(name, out var create)
                    ? create()
                    : (ContentTypeReader)Activator.CreateInstance(Type.GetType(name, throwOnError: true)!)!);
                ReadInt32();
            }
            Read7BitEncodedInt();
            object asset = readers[Read7BitEncodedInt() - 1].ReadBoxed(this);
            return BaseStream.Position == BaseStream.Length ? asset : throw new ContentLoadException("bytes are left over");
        }
    }

    public class ContentManager
    {
        private readonly Dictionary<string, object> loaded = new();
        private readonly string root;

        public ContentManager(string root) => this.root = root;

        public T Load<T>(string name)
        {
            if (!loaded.ContainsKey(name))
                loaded[name] = new ContentReader(this, name, new MemoryStream(File.ReadAllBytes(Path.Combine(root, name + ".xnb")))).ReadAsset();
            return (T)loaded[name];
        }
    }
}
