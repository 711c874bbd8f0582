#include "app/cli/answer_text.h"

#include "core/model/phrases.h"
#include "ui/picture/figures.h"
#include "ui/text/words.h"

namespace nimbridge {
namespace {

/// A Chinese character takes two columns of a terminal.
qsizetype columnsOf(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar c) { return c.script() == QChar::Script_Han; });
}

QStringList tableLines(const XorTable& table)
{
    std::vector<std::pair<QString, Number>> rows;
    Number all = 1;
    for (const auto& row : table.rows) {
        rows.emplace_back(say(row.label), toNumber(row.value));
        all |= toNumber(row.value);
    }
    rows.emplace_back(totalLabel(table), toNumber(table.total));
    qsizetype labelWidth = 0;
    for (const auto& [label, value] : rows)
        labelWidth = std::max(labelWidth, columnsOf(label));

    QStringList lines;
    for (const auto& [label, value] : rows) {
        lines += QStringLiteral("  %1  %2  %3")
                     .arg(label + QString(labelWidth - columnsOf(label), u' '),
                          QString::number(value).rightJustified(QString::number(all).size()),
                          QString::number(value, 2).rightJustified(QString::number(all, 2).size(), u'0'));
    }
    if (!table.columnSums.empty()) {
        const std::vector<Number> highFirst(table.columnSums.rbegin(), table.columnSums.rend());
        const QString sums = toQString(join(highFirst, table.modulus > 10 ? " " : ""))
                                 .rightJustified(QString::number(all, 2).size(), u'0');
        lines.back() = lines.back().chopped(QString::number(all).size() + 2 + QString::number(all, 2).size()) +
                       QString(QString::number(all).size() + 2, u' ') + sums;
    }
    if (table.hasMoreRows)
        lines.insert(lines.size() - 1, QStringLiteral("  …"));
    return lines;
}

QStringList moveTexts(const Analysis& analysis)
{
    QStringList texts;
    for (const WinningMove& winning : analysis.winningMoves)
        texts += say(analysis.position().describe(winning.move));
    return texts;
}

QString verdictText(const Verdict& verdict)
{
    // With no game there is no verdict, and the headline is still a question.
    if (verdict.headline.is(TheoryPhrase::WhoWins))
        return say(verdict.summary);
    return fill(Words::tr("%1. %2."), {say(verdict.headline), say(verdict.summary)});
}

} // namespace

QString positionText(const Position& position)
{
    constexpr qsizetype longest = 1000;
    constexpr std::size_t longestCharacter = 4;
    const QString text = toQString(position.text().substr(0, longestCharacter * (longest + 1)));
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

QStringList stepLines(const Step& step)
{
    const auto* table = std::get_if<XorTable>(&step.figure);
    return QStringList(say(step.sentences)) + (table ? tableLines(*table) : QStringList());
}

QStringList answerLines(const Analysis& analysis)
{
    const Verdict verdict = analysis.verdict();
    QStringList lines = QStringList(verdictText(verdict)) + stepLines(verdict.reason);
    if (analysis.everyMoveWins)
        return lines << Words::tr("Every move wins.");
    const QStringList moves = moveTexts(analysis);
    if (!moves.empty())
        lines += Words::tr("Winning moves:");
    for (qsizetype i = 0; i < moves.size(); ++i) {
        const auto& note = analysis.winningMoves[i].note;
        lines += QStringLiteral("  ") + moves[i] + (note ? QStringLiteral("  (%1)").arg(say(*note)) : QString());
    }
    if (analysis.moreMoves)
        lines += analysis.unlisted ? say(*analysis.unlisted)
                                   : Words::tr("There are more winning moves, which “solve --moves all” lists.");
    return lines;
}

QString answerLine(const Analysis& analysis)
{
    QStringList moves = analysis.everyMoveWins ? QStringList(Words::tr("Every move wins.")) : moveTexts(analysis);
    if (analysis.moreMoves && !analysis.everyMoveWins)
        moves += QStringLiteral("…");
    const QStringList fields{positionText(analysis.position()), verdictText(analysis.verdict()),
                             moves.join(QStringLiteral("; "))};
    return fields.join(u'\t').replace(u'\n', u' ');
}

} // namespace nimbridge
