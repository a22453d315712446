#nullable enable

namespace Sheetpack
{
    using global::System;

    /// <summary>Reads the messages that protobuf-net sends for .NET's own types by default.</summary>
    internal static class WireBcl
    {
        private const int MostPlaces = 28;

        public static DateTime DateTime(WireReader message) => WireTime.Moment(0) + TimeSpan(message);

        public static TimeSpan TimeSpan(WireReader message)
        {
            var (zigzag, scale, _) = Numbers(message);
            long ticksPerUnit = scale switch
            {
                0 => global::System.TimeSpan.TicksPerDay,
                1 => global::System.TimeSpan.TicksPerHour,
                2 => global::System.TimeSpan.TicksPerMinute,
                3 => global::System.TimeSpan.TicksPerSecond,
                4 => global::System.TimeSpan.TicksPerMillisecond,
                5 => 1,
                _ => throw ProtobufException.Damage("a time has an unknown unit"),
            };
            long count = unchecked((long)(zigzag >> 1) ^ -(long)(zigzag & 1));
            return new TimeSpan(checked(count * ticksPerUnit));
        }

        public static decimal Decimal(WireReader message)
        {
            var (low, high, signAndScale) = Numbers(message);
            if (high > uint.MaxValue || signAndScale >> 1 > MostPlaces) throw ProtobufException.Damage("a decimal is out of range");
            return unchecked(new decimal((int)low, (int)(low >> 32), (int)high, (signAndScale & 1) == 1, (byte)(signAndScale >> 1)));
        }

        private static (ulong, ulong, ulong) Numbers(WireReader message)
        {
            ulong first = 0, second = 0, third = 0;
            while (message.Next())
            {
                switch (message.Field)
                {
                    case 1: first = message.Uint64(); break;
                    case 2: second = message.Uint64(); break;
                    case 3: third = message.Uint64(); break;
                    default: message.Skip(); break;
                }
            }
            return (first, second, third);
        }
    }
}
