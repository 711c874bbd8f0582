#pragma once

#include "core/formats/text_buffer.h"

#include <optional>

namespace nimbridge {

/// Writes one line of JSON as it goes. A QJsonDocument of a million vertices takes seconds and half a gigabyte.
class JsonWriter {
public:
    explicit JsonWriter(TextSink sink) : m_out(std::move(sink)) {}

    /// The next value belongs to this key, which must need no escapes.
    JsonWriter& key(std::string_view name)
    {
        separate();
        m_out.add('"');
        m_out.add(name);
        m_out.add("\":");
        m_needsComma = false;
        return *this;
    }

    void number(Number value)
    {
        separate();
        m_out.add(value);
    }

    /// The text must be UTF-8.
    void string(std::string_view text);
    void boolean(bool value) { verbatim(value ? "true" : "false"); }
    void value(std::optional<Grundy> known) { known ? number(toNumber(*known)) : null(); }
    void null() { verbatim("null"); }
    /// A value that is JSON already.
    void verbatim(std::string_view json)
    {
        separate();
        m_out.add(json);
    }

    /// `write` writes what stands between the brackets.
    void object(const auto& write) { enclose('{', write, '}'); }
    void array(const auto& write) { enclose('[', write, ']'); }

    /// Ends the line and sends what is left of it.
    void finish()
    {
        m_out.add('\n');
        m_out.flush();
    }

private:
    void separate()
    {
        if (std::exchange(m_needsComma, true))
            m_out.add(',');
    }

    void enclose(char opening, const auto& write, char closing)
    {
        separate();
        m_out.add(opening);
        m_needsComma = false;
        write();
        m_out.add(closing);
        m_needsComma = true;
    }

    TextBuffer m_out;
    bool m_needsComma = false;
};

} // namespace nimbridge
