#pragma once

namespace nimbridge {

/// Starts to fetch memory that will soon be read, where the compiler has a way to ask for that.
[[gnu::always_inline]] inline void prefetchMemory([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace nimbridge
