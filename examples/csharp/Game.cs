// A game against the computer in a terminal, with a hint, undo, saving and the review.
// Usage: dotnet run --project examples/csharp -- [en|pt] [SEED]

using System;
using System.IO;
using XadrezSorte;
using static XadrezSorte.Native;
using static Xds;

sealed unsafe class Game : IDisposable
{
    const string SavedGame = "game.xds";

    readonly XdsSession* session;
    readonly XdsLanguage language;

    Game(XdsLanguage language, ulong seed)
    {
        XdsSession* made;
        Must(xds_session_new(XDS_PERSON, 2, 0, seed, &made));
        session = made;
        this.language = language;
    }

    public void Dispose() => xds_session_free(session);

    public static void Main(string[] arguments)
    {
        var language = arguments.Length > 0 && arguments[0] == "pt" ? XdsLanguage.Portuguese : XdsLanguage.English;
        using var game = new Game(language, arguments.Length > 1 ? ulong.Parse(arguments[1]) : RandomSeed());
        Console.WriteLine("Type a move such as e1e3, or hint, undo, save or load. Enter plays the hint.");
        if (game.Play()) game.Review();
    }

    static ulong RandomSeed() => BitConverter.ToUInt64(System.Security.Cryptography.RandomNumberGenerator.GetBytes(8));

    /// <summary>Returns whether the game was played to its end.</summary>
    bool Play()
    {
        for (XdsView view = View(); view.waiting_for != XdsWait.Nothing;)
        {
            if (view.waiting_for == XdsWait.Computer) Must(xds_session_advance(session, null));
            else if (view.waiting_for != XdsWait.Action) Must(xds_session_roll(session));
            else if (view.must_pass) Must(xds_session_play(session, XDS_PASS));
            else if (Ask(view) is string typed) Obey(typed.Trim(), view);
            else return false;

            ulong shown = view.revision;
            view = View();
            if (view.revision != shown) Say(XdsText.Narration);
            Say(XdsText.Refusal);
            Say(XdsText.Advice);
        }
        return true;
    }

    string Ask(XdsView view)
    {
        Console.WriteLine(Text((buffer, capacity, needed) =>
        {
            XdsPosition position = view.position;
            return xds_position_text(&position, view.bottom, language, buffer, capacity, needed);
        }));
        Say(XdsText.Status);
        return Console.ReadLine();
    }

    // The session's statuses are dropped here, because the view says why a call was refused.
    void Obey(string typed, XdsView view)
    {
        switch (typed)
        {
            case "hint":
                xds_session_hint(session);
                break;
            case "" when view.hint != XDS_NONE:
                xds_session_play(session, (ushort)view.hint);
                break;
            case "undo":
                xds_session_undo(session);
                break;
            case "save":
                File.WriteAllText(SavedGame, Text((buffer, capacity, needed) =>
                    xds_session_save(session, true, buffer, capacity, needed)));
                break;
            case "load" when !File.Exists(SavedGame):
                Console.WriteLine($"There is no {SavedGame}.");
                break;
            case "load":
                byte[] record = File.ReadAllBytes(SavedGame);
                fixed (byte* bytes = record) xds_session_load(session, bytes, (nuint)record.Length);
                break;
            default:
                fixed (byte* text = Utf8(typed)) xds_session_play_text(session, text);
                break;
        }
    }

    void Review()
    {
        XdsReview* made;
        Must(xds_session_review(session, null, &made));
        XdsReview* review = made;
        Console.WriteLine(Text((buffer, capacity, needed) =>
            xds_review_describe_for(review, XdsColor.White, language, buffer, capacity, needed)));
        xds_review_free(review);
    }

    XdsView View()
    {
        XdsView view;
        Must(xds_session_view(session, &view));
        return view;
    }

    void Say(XdsText which)
    {
        string text = Text((buffer, capacity, needed) =>
            xds_session_text(session, which, language, buffer, capacity, needed));
        if (text != "") Console.WriteLine(text);
    }
}
