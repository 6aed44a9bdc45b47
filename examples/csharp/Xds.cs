// What any C# program needs beside XadrezSorte.cs: errors as exceptions, and texts as strings.

using System;
using System.Runtime.InteropServices;
using System.Text;
using XadrezSorte;

static unsafe class Xds
{
    public delegate XdsStatus Writer(byte* buffer, nuint capacity, nuint* needed);

    /// <summary>The last error is per thread, so there must be no await between a call and this.</summary>
    public static void Must(XdsStatus status, XdsLanguage language = XdsLanguage.English)
    {
        if (status == XdsStatus.Ok) return;
        string message = Text(Native.xds_last_error_in(language)), code = Text(Native.xds_last_error_code());
        throw new InvalidOperationException(message) { Data = { ["code"] = code } };
    }

    /// <summary>A text that the library returns, and keeps.</summary>
    public static string Text(byte* returned) => Marshal.PtrToStringUTF8((IntPtr)returned);

    /// <summary>The text that a call writes. A text that is too long for the stack takes two calls.</summary>
    public static string Text(Writer write)
    {
        const int room = 1024;
        byte* small = stackalloc byte[room];
        nuint needed;
        XdsStatus status = write(small, room, &needed);
        if (status != XdsStatus.ShortBuffer)
        {
            Must(status);
            return Encoding.UTF8.GetString(small, (int)needed - 1);
        }
        fixed (byte* large = new byte[needed])
        {
            Must(write(large, needed, &needed));
            return Encoding.UTF8.GetString(large, (int)needed - 1);
        }
    }

    /// <summary>A text to pass in, inside a fixed statement.</summary>
    public static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + '\0');
}
