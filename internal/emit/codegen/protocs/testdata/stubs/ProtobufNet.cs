// Enough of protobuf-net's API to compile against.
namespace ProtoBuf
{
    using System;

    sealed class ProtoContractAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
    sealed class ProtoIncludeAttribute : Attribute
    {
        public ProtoIncludeAttribute(int tag, Type knownType) { }
    }

    sealed class ProtoMemberAttribute : Attribute
    {
        public ProtoMemberAttribute(int tag) => Tag = tag;

        public int Tag { get; }

        public bool IsPacked { get; set; }
    }

    static class Serializer
    {
        public static T Deserialize<T>(System.IO.Stream source) => throw new NotSupportedException("this is only a stub");
    }
}
