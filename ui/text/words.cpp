#include "ui/text/words.h"

#include "ui/text/wording.h"

#include <unordered_map>

namespace nimbridge {
namespace {

template <class... Phrases>
auto withThoseOfGames()
{
    std::unordered_map<std::type_index, std::function<QString(int)>> topics{
        {typeid(Phrases), Vocabulary::of<Phrases>(wording).word}...};
    for (const Vocabulary& own : gameVocabularies())
        topics.emplace(own.topic, own.word);
    return topics;
}

/// A name may be as long as its file, and a sentence that quoted it whole would flood a terminal or stall a window.
QString shortened(const std::string& argument)
{
    constexpr std::size_t longest = 10'000;
    if (argument.size() <= longest)
        return toQString(argument);
    // The cut may fall inside a character.
    QString start = toQString(argument.substr(0, longest));
    while (start.endsWith(QChar::ReplacementCharacter))
        start.chop(1);
    return start + u'…';
}

} // namespace

QString fill(const QString& pattern, const QStringList& arguments)
{
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int gap = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (gap >= 1 && gap <= arguments.size()) {
            text += arguments[gap - 1];
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

QString shortNumber(Number value)
{
    QString digits = QString::number(value);
    if (digits.size() <= 7)
        return digits;
    const bool isRound = digits.sliced(3).count(u'0') == digits.size() - 3;
    const QString rounded =
        QString::number(static_cast<double>(value), 'g', 3).remove(QStringLiteral("+0")).remove(u'+');
    return isRound ? rounded : u'≈' + rounded;
}

QString say(const Message& message)
{
    static const auto topics =
        withThoseOfGames<BasePhrase, DocumentPhrase, ExpressionPhrase, NotationPhrase, DotPhrase, ReadingPhrase,
                         TheoryPhrase, PartizanPhrase, StudyPhrase, ProgramPhrase, ExercisePhrase, HintPhrase,
                         LessonPhrase, ExportPhrase, WorksheetPhrase, ProgressPhrase, ProsePhrase>();
    QStringList arguments;
    for (const std::string& argument : message.arguments())
        arguments += shortened(argument);
    for (const Message& inner : message.inner())
        arguments += say(inner);
    return fill(topics.at(message.topic())(message.phrase()), arguments);
}

QString say(const std::vector<Message>& sentences)
{
    QString paragraph;
    for (const Message& sentence : sentences) {
        // A Chinese full stop brings its own space.
        if (!paragraph.isEmpty() && !paragraph.endsWith(u'。'))
            paragraph += u' ';
        paragraph += say(sentence);
    }
    return paragraph;
}

QString say(const Error& error)
{
    if (!error.place)
        return say(error.message);
    return fill(Words::tr("Line %1, column %2: %3"),
                {QString::number(error.place->line), QString::number(error.place->column), say(error.message)});
}

} // namespace nimbridge
