// The example's game under forced garbage collections, and the declarations against C's.

using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;
using XadrezSorte;
using static XadrezSorte.Native;

static unsafe class Checks
{
    static void Check(bool holds, string what)
    {
        if (!holds) throw new InvalidOperationException($"failed: {what}");
    }

    static void Collect() => GC.Collect(2, GCCollectionMode.Forced, blocking: true, compacting: true);

    static string Played(string language, string commands)
    {
        var said = new StringWriter();
        Console.SetIn(new StringReader(commands.Replace(' ', '\n')));
        Console.SetOut(said);
        Game.Main(new[] { language, "7" });
        return said.ToString();
    }

    static string UnderCollections(Func<string> work)
    {
        using var done = new ManualResetEventSlim();
        var collector = new Thread(() =>
        {
            while (!done.Wait(1)) Collect();
        });
        collector.Start();
        try
        {
            return work();
        }
        finally
        {
            done.Set();
            collector.Join();
        }
    }

    static void AGameSurvivesCollectionsAnUndoAndALoad(string language, string refusal, string question)
    {
        string toTheEnd = string.Concat(Enumerable.Repeat("hint  ", 1000));
        string Review(string said) => said[said.LastIndexOf(question, StringComparison.Ordinal)..];
        string commands = "hint  save hint  undo e9 hint  hint  load " + toTheEnd;
        string calm = Played(language, commands);
        int before = GC.CollectionCount(2);
        // A game is quick, so it is played again until enough collections have interrupted it.
        for (int games = 0; games < 1000 && GC.CollectionCount(2) <= before + 20; games++)
        {
            Check(UnderCollections(() => Played(language, commands)) == calm, "every text is the same");
        }
        Check(GC.CollectionCount(2) > before + 20, "there were collections");
        Check(calm.Contains(refusal), "a refusal is told");
        Check(Review(calm) == Review(Played(language, toTheEnd)), "the detour changes nothing");
        Check(File.ReadAllText("game.xds").Contains("[SessionSeed \"7\"]"), "the game is saved");
    }

    sealed class Holder
    {
        public XdsView View;
    }

    static void AViewOnTheHeapSurvivesAMoveAndADieIsCalledBack()
    {
        XdsSession* session;
        var holder = new Holder();
        Xds.Must(xds_session_new(XDS_PERSON, XDS_BOT, XDS_RULE_FREE_KNIGHT, 7, &session));
        int face = 6;
        Xds.Must(xds_session_supply_dice(session, _ => { Collect(); return face--; }, null));
        Xds.Must(xds_seat_roll(session, (int)XdsColor.White));
        fixed (XdsView* place = &holder.View) Xds.Must(xds_seat_view(session, XDS_SPECTATOR, place));
        xds_session_free(session);
        Collect();
        XdsView view = holder.View;
        Check(view.event_count == 1 && view.events[0].kind == XdsEventKind.RolledOff, "the event");
        Check(view.roll_off_throws[0].sum == 11 && view.dice == XdsDice.Host, "the throw");
        Check(view.players[1] == XDS_BOT && view.danger == XdsColor.None && !view.can_act, "the rest");
        Check(Xds.Text(xds_version()) == XDS_VERSION, "the version");
    }

    /// <summary>C that compiles only if each struct has the same size and offsets there.</summary>
    static string LayoutsAsC()
    {
        var structs = typeof(XdsView).Assembly.GetExportedTypes().Where(it =>
            it.IsValueType && !it.IsEnum && !it.IsNested && !it.Name.Contains("Array") && it.GetFields().Length > 0);
        var claims = structs.SelectMany(type => type.GetFields()
            .Select(field => $"offsetof({type.Name}, {field.Name}) == {Marshal.OffsetOf(type, field.Name)}")
            .Append($"sizeof({type.Name}) == {Marshal.SizeOf(type)}")).ToList();
        Check(claims.Count > 100, "the structs were found");
        return string.Concat(claims.Select(it => $"_Static_assert({it}, \"\");\n"));
    }

    static void Main()
    {
        AGameSurvivesCollectionsAnUndoAndALoad("en", "is not a move", "Luck or skill?");
        AGameSurvivesCollectionsAnUndoAndALoad("pt", "Isto não é andar", "Sorte ou habilidade?");
        AViewOnTheHeapSurvivesAMoveAndADieIsCalledBack();
        File.WriteAllText("layouts.c", LayoutsAsC());
    }
}
