#pragma once

#include "app/shell/common/opened.h"
#include "app/shell/common/thumbnail.h"
#include "ui/widgets/common/job.h"
#include "ui/widgets/common/look.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace nimbridge {

/// The preview of a file or of pasted text: what it reads as, what was guessed, and a switch for each guess.
/// It shows itself only if there is a guess or an error to show, or the reading takes long, and deletes itself.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `load` fetches the bytes, on a worker.
    ImportDialog(const QString& name, const std::function<Result<QByteArray>()>& load, const InputOptions& options,
                 QWidget* parent);

signals:
    void imported(const Opened& opened);

private:
    void arrange();
    void setOptions(const InputOptions& options);
    InputOptions options() const;
    void read();
    void showReading(Result<Opened> opened);

    QString m_name;
    QByteArray m_bytes;
    std::optional<Opened> m_opened;
    Job m_job;
    QFormLayout* m_form = new QFormLayout;
    QComboBox* m_content = named<QComboBox>("importAs");
    QComboBox* m_header = named<QComboBox>("importHeader");
    QComboBox* m_encoding = named<QComboBox>("importEncoding");
    QSpinBox* m_testCase = named<QSpinBox>("importCase");
    QLineEdit* m_tokens = named<QLineEdit>("importTokens");
    QLineEdit* m_terminals = named<QLineEdit>("importTerminals");
    QPlainTextEdit* m_text = named<QPlainTextEdit>("importText");
    Thumbnail* m_thumbnail = new Thumbnail;
    QLabel* m_size = named("importSize", wrappedLabel("strong", tr("Reading…")));
    QLabel* m_note = named("importNote", wrappedLabel("quiet"));
    QPushButton* m_open = namedButton("importOpen", tr("Open"));
};

} // namespace nimbridge
