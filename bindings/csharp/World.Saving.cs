// Save games and rollback.
using System;
using static Wend.Native;

namespace Wend
{
    public sealed unsafe partial class World
    {
        /// <summary>Returns how many bytes it takes. If that is more than the buffer has, call again
        /// with a larger one.</summary>
        public int Save(Span<byte> buffer, bool agents = true, bool meshes = true,
            ReadOnlySpan<byte> attachment = default(ReadOnlySpan<byte>))
        {
            NativeSaveOptions options = NativeSaveOptions.Default;
            options.Agents = agents;
            options.Meshes = meshes;
            options.AttachmentSize = (UIntPtr)attachment.Length;
            fixed (byte* extra = &First(attachment), first = &First(buffer))
            {
                options.Attachment = attachment.IsEmpty ? null : extra;
                UIntPtr size = wend_world_save(Handle, &options, first, (UIntPtr)buffer.Length);
                return size != UIntPtr.Zero ? checked((int)size.ToUInt64()) : throw Failure();
            }
        }

        public byte[] Save()
        {
            var bytes = new byte[Save(Span<byte>.Empty)];
            Save(bytes);
            return bytes;
        }

        /// <summary>Replaces all that the world holds with a saved one, or a .wend file's.</summary>
        public void Load(ReadOnlySpan<byte> saved)
        {
            fixed (byte* first = &First(saved))
                Check(wend_world_load(Handle, first, (UIntPtr)saved.Length));
        }

        /// <summary>The same for rollback: the same calls then give the same bits.</summary>
        public void Restore(ReadOnlySpan<byte> saved)
        {
            fixed (byte* first = &First(saved))
                Check(wend_world_restore(Handle, first, (UIntPtr)saved.Length));
        }

        /// <summary>The part of a saved world that is its attachment. Load it first.</summary>
        public static ReadOnlySpan<byte> AttachmentOf(ReadOnlySpan<byte> saved)
        {
            UIntPtr size;
            fixed (byte* first = &First(saved))
            {
                var found = (byte*)wend_saved_attachment(first, (UIntPtr)saved.Length, &size);
                return saved.Slice(found == null ? 0 : (int)(found - first), (int)size);
            }
        }
    }
}
