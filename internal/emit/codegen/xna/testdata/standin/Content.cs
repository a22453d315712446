// A ContentManager that finds readers, and reads objects, in the way that MonoGame's does.
using System;
using System.Collections.Generic;
using System.IO;
using System.Text.RegularExpressions;

namespace Microsoft.Xna.Framework.Content
{
    public class ContentLoadException : Exception
    {
        public ContentLoadException(string message) : base(message) { }
    }

    public sealed class ContentSerializerIgnoreAttribute : Attribute { }

    public sealed class ContentSerializerAttribute : Attribute
    {
        public string? ElementName { get; set; }
        public string? CollectionItemName { get; set; }
        public bool Optional { get; set; }
        public bool FlattenContent { get; set; }
        public bool SharedResource { get; set; }
    }

    public abstract class ContentTypeReader
    {
        public virtual bool CanDeserializeIntoExistingObject => false;
        internal abstract Type TargetType { get; }
        internal abstract object ReadBoxed(ContentReader input, object? existing);
    }

    public abstract class ContentTypeReader<T> : ContentTypeReader
    {
        internal override Type TargetType => typeof(T);
        internal override object ReadBoxed(ContentReader input, object? existing) => Read(input, existing is T given ? given : default!)!;
        protected abstract T Read(ContentReader input, T existingInstance);
    }

    public static class ContentTypeReaderManager
    {
        internal static readonly Dictionary<string, Func<ContentTypeReader>> Creators = new();
        public static void AddTypeCreator(string typeString, Func<ContentTypeReader> createFunction) => Creators.Add(typeString, createFunction);
    }

    public sealed class ContentReader : BinaryReader
    {
        private readonly List<ContentTypeReader> readers = new();
        private readonly List<(int Number, Action<object> Assign)> fixups = new();

        internal ContentReader(ContentManager manager, string name, Stream stream) : base(stream) => (ContentManager, AssetName) = (manager, name);

        public ContentManager ContentManager { get; }
        public string AssetName { get; }

        public Vector2 ReadVector2() => new(ReadSingle(), ReadSingle());
        public Color ReadColor() => new(ReadByte(), ReadByte(), ReadByte(), ReadByte());
        public T ReadObject<T>() => (T)ReadTagged(null)!;
        public T ReadRawObject<T>() => (T)ReaderOf(typeof(T)).ReadBoxed(this, null);
        public T ReadRawObject<T>(T existingInstance) => (T)ReaderOf(typeof(T)).ReadBoxed(this, existingInstance);

        public void ReadSharedResource<T>(Action<T> fixup)
        {
            if (Read7BitEncodedInt() is > 0 and var number) fixups.Add((number, resource => fixup((T)resource)));
        }

        internal ContentTypeReader ReaderOf(Type type) =>
            readers.Find(reader => reader.TargetType == type) ?? throw new ContentLoadException($"{AssetName} lists no reader of {type}");

        internal object? ReadSlot(Type type, object? existing = null)
        {
            ContentTypeReader declared = ReaderOf(type);
            return type.IsValueType ? declared.ReadBoxed(this, null) : ReadTagged(existing);
        }

        private object? ReadTagged(object? existing) => Read7BitEncodedInt() is > 0 and var tag ? readers[tag - 1].ReadBoxed(this, existing) : existing;

        internal object ReadAsset()
        {
            if (new string(ReadChars(4)) != "XNBw" || ReadUInt16() != 5 || ReadInt32() != BaseStream.Length) throw new ContentLoadException("header");
            for (int count = Read7BitEncodedInt(); count > 0; count--)
            {
                readers.Add(Create(ReadString()));
                ReadInt32();
            }
            var resources = new object[Read7BitEncodedInt()];
            object asset = ReadObject<object>();
            for (int i = 0; i < resources.Length; i++) resources[i] = ReadObject<object>();
            foreach (var (number, assign) in fixups) assign(resources[number - 1]);
            return BaseStream.Position == BaseStream.Length ? asset : throw new ContentLoadException("bytes are left over");
        }

        private static ContentTypeReader Create(string name)
        {
            if (ContentTypeReaderManager.Creators.TryGetValue(name, out var create)) return create();
            string here = Regex.Replace(name, @", Microsoft\.Xna\.Framework[^\]]*", ", " + typeof(ContentReader).Assembly.GetName().Name);
            return (ContentTypeReader)Activator.CreateInstance(Type.GetType(here, throwOnError: true)!, nonPublic: true)!;
        }
    }

    public class ContentManager
    {
        private readonly Dictionary<string, object> loaded = new();
        private readonly string root;

        public ContentManager(string root) => this.root = root;

        public T Load<T>(string name)
        {
            name = name.Replace('\\', '/');
            if (!loaded.ContainsKey(name))
                loaded[name] = new ContentReader(this, name, new MemoryStream(File.ReadAllBytes(Path.Combine(root, name + ".xnb")))).ReadAsset();
            return (T)loaded[name];
        }
    }
}
