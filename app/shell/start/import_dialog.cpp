#include "app/shell/start/import_dialog.h"

#include "app/files/encoding.h"
#include "core/formats/phrases.h"
#include "ui/export/embedded.h"
#include "ui/games/boards.h"
#include "ui/text/phrases.h"
#include "ui/text/words.h"
#include "ui/widgets/common/boxes.h"

#include <QDialogButtonBox>

namespace nimbridge {
namespace {

QString sizeOf(const Position& position)
{
    if (const auto graphs = position.graphs(); graphs.size() == 1) {
        return fill(ImportDialog::tr("%1. Vertices: %2. Edges: %3."),
                    {titleOf(position), QString::number(graphs.front().graph.vertexCount()),
                     QString::number(graphs.front().graph.edges().size())});
    }
    return fill(ImportDialog::tr("%1. Parts: %2."),
                {titleOf(position), QString::number(position.sum() ? position.sum()->partCount() : 1)});
}

/// The first lines, so that a wrong encoding can be seen and a line number found. Nothing of a binary file.
QString excerptOf(const QByteArray& bytes, const QByteArray& encoding)
{
    constexpr qsizetype longest = 8000;
    const qsizetype lineEnd =
        bytes.size() > longest && !bytes.left(longest).contains('\0') ? bytes.lastIndexOf('\n', longest) : -1;
    const QByteArray start = bytes.left(lineEnd > 0 ? lineEnd : longest);
    const auto decoded = decode(start, encoding);
    if (isPng(start) || (!decoded && decoded.error().message.is(ProgramPhrase::NotText)))
        return {};
    QStringList lines = QString::fromUtf8(decoded ? decoded->text : start)
                            .replace(QStringLiteral("\r\n"), QStringLiteral("\n"))
                            .replace(u'\r', u'\n')
                            .split(u'\n');
    if (lines.back().isEmpty())
        lines.pop_back();
    for (qsizetype i = 0; i < lines.size(); ++i)
        lines[i] = QString::number(i + 1).rightJustified(3) + QStringLiteral(" │ ") + lines[i];
    return lines.join(u'\n');
}

} // namespace

ImportDialog::ImportDialog(const QString& name, const std::function<Result<QByteArray>()>& load,
                           const InputOptions& options, QWidget* parent)
    : QDialog(parent), m_name(name)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(fill(tr("Open %1"), {name}));
    arrange();
    setOptions(options);
    for (QComboBox* box : {m_content, m_header, m_encoding})
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    connect(m_testCase, &QSpinBox::valueChanged, this, &ImportDialog::read);
    for (QLineEdit* line : {m_tokens, m_terminals})
        connect(line, &QLineEdit::textEdited, this, &ImportDialog::read);
    connect(this, &QDialog::accepted, this, [this] { emit imported(*m_opened); });

    constexpr std::chrono::milliseconds patience{400};
    QTimer::singleShot(patience, this, [this] {
        if (m_job.isRunning())
            show();
    });
    m_job.start([load](Budget&) { return load(); },
                [this](Result<QByteArray> bytes) {
                    if (!bytes) {
                        showReading(Failed(bytes.error()));
                        for (int row = 0; row < m_form->rowCount(); ++row)
                            m_form->setRowVisible(row, false);
                        return;
                    }
                    m_bytes = std::move(*bytes);
                    read();
                });
}

void ImportDialog::arrange()
{
    const QString guess = tr("Guess");
    m_content->addItems({guess, tr("Directed graph"), tr("Shannon game"), tr("Heaps")});
    m_header->addItems({guess, tr("A header"), tr("Data")});
    m_encoding->addItems({guess, QStringLiteral("UTF-8"), QStringLiteral("UTF-16LE"), QStringLiteral("UTF-16BE"),
                          QStringLiteral("GB18030"), QStringLiteral("Windows-1251"), QStringLiteral("Windows-1252")});
    m_testCase->setRange(0, std::numeric_limits<int>::max());

    m_form->addRow(tr("Test case"), m_testCase);
    m_form->addRow(tr("Read as"), m_content);
    m_form->addRow(tr("First row"), m_header);
    m_form->addRow(tr("Encoding"), m_encoding);
    m_form->addRow(tr("Tokens on"), m_tokens);
    m_form->addRow(tr("Terminals"), m_terminals);
    setKind(*m_text, "notation");
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setAccessibleName(tr("The start of the text"));
    // The preview is for checking how the file was read, and may be on a projector.
    m_thumbnail->setDisclosure(Disclosure::Nothing);

    QLayout* middle = rowOf({{columnOf({m_form, {m_text, 1}}), 2}, {frameOf("card", columnOf({m_thumbnail})), 3}});
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_open, QDialogButtonBox::AcceptRole);
    buttons->addButton(namedButton("importCancel", tr("Cancel")), QDialogButtonBox::RejectRole);
    m_open->setDefault(true);
    m_open->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    setLayout(columnOf({{middle, 1}, m_size, m_note, buttons}));
    sizeDialog(*this, {860, 520});
}

void ImportDialog::setOptions(const InputOptions& options)
{
    const ReadOptions& reading = options.reading;
    m_content->setCurrentIndex(reading.as ? 1 + static_cast<int>(*reading.as) : 0);
    m_header->setCurrentIndex(!reading.hasHeader ? 0 : *reading.hasHeader ? 1 : 2);
    m_testCase->setValue(static_cast<int>(reading.testCase.value_or(0)));
    m_tokens->setText(toQString(reading.tokens.value_or("")));
    m_terminals->setText(toQString(reading.terminals.value_or("")));
    if (!options.encoding.isEmpty()) {
        const QString name = QString::fromUtf8(options.encoding);
        if (m_encoding->findText(name) < 0)
            m_encoding->addItem(name);
        m_encoding->setCurrentText(name);
    }
}

InputOptions ImportDialog::options() const
{
    InputOptions options;
    ReadOptions& reading = options.reading;
    if (m_content->currentIndex() > 0)
        reading.as = static_cast<Content>(m_content->currentIndex() - 1);
    if (m_header->currentIndex() > 0)
        reading.hasHeader = m_header->currentIndex() == 1;
    if (m_testCase->value() > 0)
        reading.testCase = m_testCase->value();
    if (m_encoding->currentIndex() > 0)
        options.encoding = m_encoding->currentText().toUtf8();
    if (!m_tokens->text().isEmpty() && reading.as.value_or(Content::Digraph) == Content::Digraph)
        reading.tokens = m_tokens->text().toStdString();
    if (!m_terminals->text().isEmpty() && reading.as.value_or(Content::Undirected) == Content::Undirected)
        reading.terminals = m_terminals->text().toStdString();
    return options;
}

void ImportDialog::read()
{
    m_open->setEnabled(false);
    const InputOptions chosen = options();
    m_text->setPlainText(excerptOf(m_bytes, chosen.encoding));
    m_job.start(
        [bytes = m_bytes, chosen, name = m_name](Budget& budget) { return openContents(bytes, chosen, name, budget); },
        [this](Result<Opened> opened) { showReading(std::move(opened)); });
}

void ImportDialog::showReading(Result<Opened> opened)
{
    if (!opened && opened.error().message.is(ReadingPhrase::SeveralTestCases)) {
        // The first case is shown, and the others are there to choose.
        show();
        m_testCase->setRange(1, std::stoi(opened.error().message.arguments().front()));
        return;
    }
    m_opened = opened ? std::optional(*opened) : std::nullopt;
    if (opened && opened->reading.notices.empty() && !isVisible()) {
        accept();
        deleteLater();
        return;
    }
    m_open->setEnabled(opened.has_value());
    m_size->setText(opened ? sizeOf(*opened->reading.position) : tr("It cannot be read like this."));
    setNote(*m_note, opened ? "quiet" : "error", opened ? say(opened->reading.notices) : say(opened.error()));

    // After an error any switch may be the way out, so all are offered.
    const ReadOptions used = opened ? opened->reading.used : options().reading;
    m_form->setRowVisible(m_testCase, m_testCase->value() > 0);
    m_form->setRowVisible(m_header, !opened || used.hasHeader);
    m_form->setRowVisible(m_tokens, used.as.value_or(Content::Digraph) == Content::Digraph);
    m_form->setRowVisible(m_terminals, used.as.value_or(Content::Undirected) == Content::Undirected);
    m_tokens->setPlaceholderText(toQString(used.tokens.value_or("a,b")));
    m_terminals->setPlaceholderText(toQString(used.terminals.value_or("u,v")));
    m_thumbnail->load([opened = std::move(opened)](Budget&) { return opened; });
    show();
}

} // namespace nimbridge
