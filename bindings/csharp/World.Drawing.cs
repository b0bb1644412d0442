// Debug drawing.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Wend.Native;

namespace Wend
{
    // Ahead-of-time compilers, such as IL2CPP, know a callback by this name.
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type)
        {
        }
    }

    public sealed unsafe partial class World
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate void DrawCallback(IntPtr list, DrawItem* item);

        static readonly DrawCallback collector = Collect;
        static readonly IntPtr collectorAddress = Marshal.GetFunctionPointerForDelegate(collector);

        [MonoPInvokeCallback(typeof(DrawCallback))]
        static void Collect(IntPtr list, DrawItem* item) =>
            ((List<DrawItem>)GCHandle.FromIntPtr(list).Target).Add(*item);

        /// <summary>Refills the list with lines and triangles, in the order in which to paint them.
        /// The parts Walkable and Triangles are triangles, and all others lines from A to B.</summary>
        public void Draw(List<DrawItem> items, DrawPart parts, Id profile = Id.None, Id agent = Id.None)
        {
            items.Clear();
            GCHandle list = GCHandle.Alloc(items);
            try
            {
                NativeDrawDef def = NativeDrawDef.Default;
                def.Parts = (uint)parts;
                def.Profile = profile;
                def.Agent = agent;
                def.Line = def.Triangle = collectorAddress;
                def.Context = (void*)GCHandle.ToIntPtr(list);
                Check(wend_world_draw(Handle, &def));
            }
            finally
            {
                list.Free();
            }
        }
    }
}
