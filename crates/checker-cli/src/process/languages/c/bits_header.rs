//! `bits/stdc++.h` for compilers that lack it. Most contest solutions include it, as GCC allows.

/// The headers of the C++ standard, without those for files, coroutines and rare kinds of lock.
const HEADERS: &str = "\
    algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat charconv chrono \
    cinttypes climits clocale cmath compare complex concepts condition_variable csetjmp csignal \
    cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception expected \
    flat_map flat_set format forward_list fstream functional future initializer_list iomanip ios \
    iosfwd iostream istream iterator limits list locale map memory mutex new numbers numeric \
    optional ostream print queue random ranges ratio regex set source_location span sstream \
    stack stdexcept streambuf string string_view system_error thread tuple type_traits typeindex \
    typeinfo unordered_map unordered_set utility valarray variant vector version";

/// An older library lacks some of the headers.
pub fn text() -> String {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    HEADERS.split(' ').map(include).collect()
}
