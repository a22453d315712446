using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.IO.Compression;
using System.Linq;
using ProtoBuf;

static class Program
{
    static string folder = "";

    static void Main(string[] arguments)
    {
        Console.OutputEncoding = new System.Text.UTF8Encoding();
        CultureInfo.CurrentCulture = new CultureInfo("") { NumberFormat = { NumberDecimalSeparator = ",", NegativeSign = "~" } };
        folder = arguments[0];
        Values();
        Names();
        if (arguments.Length > 1) ThroughProtobufNet();
        Console.Write("passed");
    }

    static Func<string, byte[]> Files(string target) => name => File.ReadAllBytes(Path.Combine(folder, target, "data", name + ".bytes"));

    static void Equal<T>(T got, T want)
    {
        if (!EqualityComparer<T>.Default.Equals(got, want)) throw new Exception($"got {got}, want {want}");
    }

    static string Spell(int id, decimal price, char grade, IEnumerable<decimal> prices, decimal? maybe,
        IEnumerable<KeyValuePair<char, decimal>> byGrade, char shelf, DateTime when, TimeSpan wait, IEnumerable<DateTime> times,
        decimal cost, char mark) => FormattableString.Invariant(
            $"{id} {price} {(int)grade} [{List(prices)}] {maybe} [{List(byGrade.Select(e => e.Key))} {List(byGrade.Select(e => e.Value))}] {shelf} {when:yyyy-MM-dd HH:mm:ss.fff} {wait} [{List(times.Select(time => time.ToString("s")))}] {cost}{mark}");

    static string List<T>(IEnumerable<T> items) => string.Join("|", items.Select(item => Convert.ToString(item, CultureInfo.InvariantCulture)));

    static void AreTheGoods(IEnumerable<string> rows) => Equal(string.Join("\n", rows), string.Join("\n",
        "1 1.25 65 [0.1|-2]  [a|b 1|2.5] x 2024-03-05 10:00:00.123 00:01:30 [2024-03-05T00:00:00|1969-12-31T23:00:00] 7.5!",
        "2 79228162514264337593543950335 20013 [] 0 [ ] 好 1970-01-01 00:00:00.000 00:00:00 [] 0z",
        "3 -0.0000000000000000000000000001 0 [0.12] 1000 [ ] x 0001-01-01 00:00:00.000 -02:00:00 [] 11"));

    static void Values()
    {
        var pack = new Pack.Tables(Files("Pack")).Goods;
        var indexed = new Indexed.Tables(Files("Indexed")).Goods;
        var bcl = new Bcl.Tables(Files("Bcl")).Goods;
        var bundle = Bundle.StaticData.Load(Files("Bundle")("StaticData")).GoodsList;
        AreTheGoods(pack.Select(g => Spell(g.ID, g.Price, g.Grade, g.Prices, g.Maybe, g.ByGrade, g.Shelf, g.When, g.Wait, g.Times, g.Line.Cost, g.Line.Mark)));
        AreTheGoods(indexed.Select(g => Spell(g.ID, g.Price, g.Grade, g.Prices, g.Maybe, g.ByGrade, g.Shelf, g.When, g.Wait, g.Times, g.Line.Cost, g.Line.Mark)));
        AreTheGoods(bcl.Select(g => Spell(g.ID, g.Price, g.Grade, g.Prices, g.Maybe, g.ByGrade, g.Shelf, g.When, g.Wait, g.Times, g.Line.Cost, g.Line.Mark)));
        AreTheGoods(bundle.Select(g => Spell(g.ID, g.Price, g.Grade, g.Prices, g.Maybe, g.ByGrade, g.Shelf, g.When, g.Wait, g.Times, g.Line.Cost, g.Line.Mark)));
        Equal(pack.GetByPrice(1.2500m).ID + indexed.GetByPrice(1.2500m).ID + bcl.GetByPrice(1.2500m).ID, 3);
        Equal(pack.GetByPrice(decimal.MaxValue).ID + indexed.GetByPrice(decimal.MaxValue).ID, 4);
        Equal(pack.GetByPrice(-1e-28m).ID + indexed.GetByPrice(-1e-28m).ID, 6);
        Equal(pack.ByPrice(125).Count + indexed.ByPrice(125).Count, 0);
        Equal(pack.GetByGrade('A').ID + indexed.GetByGrade('A').ID, 2);
        Equal(pack.GetByGrade('中').ID + indexed.GetByGrade('中').ID, 4);
        Equal(pack.GetByGrade('\0').ID + indexed.GetByGrade('\0').ID, 6);
        Equal(pack.ByGrade('a').Count + indexed.ByGrade('a').Count, 0);
        Equal(bcl.FloorByWhen(new DateTime(2000, 1, 1)).First().ID, 2);
        Equal(pack.Get(2).ShelfRef.Size, 2);
        Equal(pack.Get(1).ByGrade['b'], 2.5m);

        try
        {
            _ = new Indexed.Tables(Files("Bcl")).Goods;
            throw new Exception("data in protobuf-net's forms was taken for the usual ones");
        }
        catch (Indexed.Sheetpack.ProtobufException) { }
    }

    static void Names()
    {
        var typed = new TypedPack.Tables(Files("TypedPack")).awkward_names.GetByClass("mage");
        Equal((typed.item_id, typed.row, typed.reader, typed.opened, typed.read, typed.slot_1_2), (7, 1, 2, 3, 4, 5));
        Equal((typed.@class, typed.next_itemRef.row), ("mage", 1));
        Equal((typed.effect.row, ((TypedPack.Heal)typed.effect).opened, (int)TypedPack.School_kind.fire_ball), (8, 9, 0));

        TypedBundle.awkward_names bundled = TypedBundle.StaticData.Load(Files("TypedBundle")("StaticData")).awkward_namesList[0];
        Equal((bundled.read, bundled.value.Day, bundled.present!.Value.Day, bundled.effect.row), (4, 5, 6, 8));

        Pascal.AwkwardNamesRow pascal = new Pascal.Tables(Files("Pascal")).AwkwardNames.GetByRow(1);
        Equal((pascal.ItemId, pascal.Slot1_2, pascal.NextItemRef.Class), (7, 5, "mage"));

        Alone.CONFIG.Tables = new Alone.Tables(Files("ConfigAlone"));
        Alone.VO_awkward_names? found = Alone.CONFIG_awkward_names.GetDataByID(7);
        Equal(found, Alone.CONFIG_awkward_names.GetDataListByclass("mage")[0]);
        Equal(found, Alone.CONFIG_awkward_names.GetDataByitem_id(7));
        Equal(Alone.CONFIG_Goods.GetDataByID(4), null);
        Equal((Alone.CONFIG_Goods.GetDataListByGrade('?').Count, Alone.CONFIG_Goods.GetAllList().Count), (0, 3));
        Equal(typeof(VO_Goods).IsDefined(typeof(ProtoContractAttribute), false), true);
    }

    [ProtoContract]
    class OwnData
    {
        [ProtoMember(1)] public List<OwnGoods> GoodsList = new List<OwnGoods>();
    }

    [ProtoContract]
    class OwnGoods
    {
        [ProtoMember(1)] public int ID { get; set; }
        [ProtoMember(2)] public decimal Price { get; set; }
        [ProtoMember(3)] public char Grade { get; set; }
        [ProtoMember(4)] public decimal[] Prices { get; set; } = new decimal[0];
        [ProtoMember(5)] public decimal? Maybe { get; set; }
        [ProtoMember(6)] public Dictionary<char, decimal> ByGrade { get; set; } = new Dictionary<char, decimal>();
        [ProtoMember(7)] public char Shelf { get; set; }
        [ProtoMember(8)] public DateTime When { get; set; }
        [ProtoMember(9)] public TimeSpan Wait { get; set; }
        [ProtoMember(10)] public List<DateTime> Times { get; set; } = new List<DateTime>();
        [ProtoMember(11)] public OwnLine Line { get; set; } = new OwnLine();
    }

    [ProtoContract]
    class OwnLine
    {
        [ProtoMember(1)] public decimal Cost { get; set; }
        [ProtoMember(2)] public char Mark { get; set; }
    }

    static void ThroughProtobufNet()
    {
        var unzipped = new GZipStream(new MemoryStream(Files("NetBcl")("StaticData")), CompressionMode.Decompress);
        var own = Serializer.Deserialize<OwnData>(unzipped).GoodsList;
        var net = Net.StaticData.Load(Files("Net")("StaticData"));
        var usual = net.GoodsList;
        var bcl = NetBcl.StaticData.Load(Files("NetBcl")("StaticData")).GoodsList;
        CONFIG.Tables = new GameData.Tables(Files("Config"));
        var config = CONFIG_Goods.GetAllList();
        AreTheGoods(own.Select(g => Spell(g.ID, g.Price, g.Grade, g.Prices, g.Maybe, g.ByGrade, g.Shelf, g.When, g.Wait, g.Times, g.Line.Cost, g.Line.Mark)));
        AreTheGoods(usual.Select(g => Spell(g.ID, g.Price, g.Grade, g.Prices, g.Maybe, g.ByGrade, g.Shelf, g.When, g.Wait, g.Times, g.Line.Cost, g.Line.Mark)));
        AreTheGoods(bcl.Select(g => Spell(g.ID, g.Price, g.Grade, g.Prices, g.Maybe, g.ByGrade, g.Shelf, g.When, g.Wait, g.Times, g.Line.Cost, g.Line.Mark)));
        AreTheGoods(config.Select(g => Spell(g.ID, g.Price, g.Grade, g.Prices, g.Maybe, g.ByGrade, g.Shelf, g.When, g.Wait, g.Times, g.Line.Cost, g.Line.Mark)));
        var awkward = net.awkward_namesList[0];
        Equal((awkward.value.Day, awkward.present!.Value.Day, awkward.storedvalue), (5, 6, 6));
    }
}
