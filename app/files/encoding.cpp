#include "app/files/encoding.h"

#include "core/base/scanner.h"
#include "ui/text/phrases.h"

#include <QStringDecoder>

namespace nimbridge {
namespace {

const char* const utf8 = "UTF-8";

QByteArray guessEncoding(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);

    // Text has spaces, digits and line ends, whose other byte in UTF-16 is zero.
    const QByteArray start = bytes.left(4096);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < start.size(); ++i)
        zeros[i % 2] += start[i] == 0 ? 1 : 0;
    if (bytes.size() % 2 == 0 && std::max(zeros[0], zeros[1]) > 2 * std::min(zeros[0], zeros[1]) &&
        (zeros[0] + zeros[1]) * 40 >= start.size())
        return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";

    return utf8;
}

} // namespace

bool hasIcu()
{
    return QStringDecoder("windows-1251").isValid();
}

Result<DecodedText> decode(const QByteArray& bytes, const QByteArray& encoding)
{
    const QByteArray name = encoding.isEmpty() ? guessEncoding(bytes) : encoding;
    DecodedText decoded{bytes, name};
    if (name != utf8 || !bytes.isValidUtf8()) {
        QStringDecoder decoder(name.constData(), QStringConverter::Flag::Stateless);
        if (!decoder.isValid())
            return badInput(hasIcu() ? Message(ProgramPhrase::UnknownEncoding, name.toStdString())
                                     : ProgramPhrase::EncodingNeedsIcu);
        const QString text = decoder(bytes);
        if (decoder.hasError() || name == utf8) {
            if (name == utf8 && bytes.contains('\0'))
                return badInput(ProgramPhrase::NotText);
            const std::string before = text.left(text.indexOf(QChar::ReplacementCharacter)).toStdString();
            return badInput({ProgramPhrase::NotInEncoding, name.toStdString()}, Scanner(before).placeOf(before.size()));
        }
        decoded.text = text.toUtf8();
    }
    // Joining files leaves a mark at the start of each.
    if (decoded.text.contains('\xEF'))
        decoded.text.replace("\xEF\xBB\xBF", "");
    if (decoded.text.contains('\0'))
        return badInput(ProgramPhrase::NotText);
    return decoded;
}

} // namespace nimbridge
