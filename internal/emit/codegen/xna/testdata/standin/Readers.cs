// The framework's own readers.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Microsoft.Xna.Framework.Graphics;

namespace Microsoft.Xna.Framework.Content
{
    internal abstract class PlainReader<T> : ContentTypeReader<T>
    {
        private readonly Func<ContentReader, T> read;

        protected PlainReader(Func<ContentReader, T> read) => this.read = read;

        protected override T Read(ContentReader input, T existingInstance) => read(input);
    }

    internal class BooleanReader : PlainReader<bool> { BooleanReader() : base(input => input.ReadBoolean()) { } }
    internal class ByteReader : PlainReader<byte> { ByteReader() : base(input => input.ReadByte()) { } }
    internal class CharReader : PlainReader<char> { CharReader() : base(input => input.ReadChar()) { } }
    internal class DecimalReader : PlainReader<decimal> { DecimalReader() : base(input => input.ReadDecimal()) { } }
    internal class Int32Reader : PlainReader<int> { Int32Reader() : base(input => input.ReadInt32()) { } }
    internal class SingleReader : PlainReader<float> { SingleReader() : base(input => input.ReadSingle()) { } }
    internal class StringReader : PlainReader<string> { StringReader() : base(input => input.ReadString()) { } }
    internal class TimeSpanReader : PlainReader<TimeSpan> { TimeSpanReader() : base(input => new(input.ReadInt64())) { } }
    internal class Vector2Reader : PlainReader<Vector2> { Vector2Reader() : base(input => input.ReadVector2()) { } }
    internal class ColorReader : PlainReader<Color> { ColorReader() : base(input => input.ReadColor()) { } }
    internal class PointReader : PlainReader<Point> { PointReader() : base(input => new(input.ReadInt32(), input.ReadInt32())) { } }
    internal class RectangleReader : PlainReader<Rectangle> { RectangleReader() : base(input => new(input.ReadInt32(), input.ReadInt32(), input.ReadInt32(), input.ReadInt32())) { } }
    internal class PlaneReader : PlainReader<Plane> { PlaneReader() : base(input => new() { Normal = new Vector3(input.ReadSingle(), input.ReadSingle(), input.ReadSingle()), D = input.ReadSingle() }) { } }
    internal class Texture2DReader : PlainReader<Texture2D> { Texture2DReader() : base(input => new() { Name = Driver.DescribeTexture(input.AssetName, input) }) { } }
    internal class EnumReader<T> : PlainReader<T> { EnumReader() : base(input => (T)input.ReadSlot(typeof(T).GetEnumUnderlyingType())!) { } }
    internal class NullableReader<T> : PlainReader<T?> where T : struct { NullableReader() : base(input => input.ReadBoolean() ? input.ReadRawObject<T>() : null) { } }
    internal class ArrayReader<T> : PlainReader<T[]> { ArrayReader() : base(input => ListReader<T>.Fill(input, new()).ToArray()) { } }

    internal class ListReader<T> : ContentTypeReader<List<T>>
    {
        protected override List<T> Read(ContentReader input, List<T> existingInstance) => Fill(input, existingInstance ?? new());

        internal static List<T> Fill(ContentReader input, List<T> list)
        {
            for (int count = input.ReadInt32(); count > 0; count--) list.Add((T)input.ReadSlot(typeof(T))!);
            return list;
        }
    }

    internal class DictionaryReader<TKey, TValue> : ContentTypeReader<Dictionary<TKey, TValue>> where TKey : notnull
    {
        protected override Dictionary<TKey, TValue> Read(ContentReader input, Dictionary<TKey, TValue> existingInstance)
        {
            var map = existingInstance ?? new();
            for (int count = input.ReadInt32(); count > 0; count--) map.Add((TKey)input.ReadSlot(typeof(TKey))!, (TValue)input.ReadSlot(typeof(TValue))!);
            return map;
        }
    }

    internal class ReflectiveReader<T> : ContentTypeReader<T>
    {
        private const BindingFlags Own = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.DeclaredOnly;

        protected override T Read(ContentReader input, T existingInstance)
        {
            object value = (object?)existingInstance ?? Activator.CreateInstance(typeof(T), nonPublic: true)!;
            if (typeof(T).IsClass && typeof(T).BaseType != typeof(object)) input.ReaderOf(typeof(T).BaseType!).ReadBoxed(input, value);
            foreach (PropertyInfo property in typeof(T).GetProperties(Own))
            {
                if (property.CanWrite && IsStored(property, property.GetMethod!.IsPublic))
                    ReadMember(input, property, property.PropertyType, read => property.SetValue(value, read));
                else if (IsStored(property, property.PropertyType.IsGenericType))
                    input.ReadSlot(property.PropertyType, property.GetValue(value));
            }
            foreach (FieldInfo field in typeof(T).GetFields(Own).Where(field => IsStored(field, field.IsPublic && !field.IsInitOnly)))
                ReadMember(input, field, field.FieldType, read => field.SetValue(value, read));
            return (T)value;
        }

        private static bool IsStored(MemberInfo member, bool byDefault) =>
            !member.IsDefined(typeof(ContentSerializerIgnoreAttribute)) && (byDefault || member.IsDefined(typeof(ContentSerializerAttribute)));

        private static void ReadMember(ContentReader input, MemberInfo member, Type type, Action<object?> assign)
        {
            if (member.GetCustomAttribute<ContentSerializerAttribute>() is { SharedResource: true }) input.ReadSharedResource(assign);
            else assign(input.ReadSlot(type));
        }
    }
}
