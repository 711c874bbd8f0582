#pragma once

#include "app/shell/common/save_dialog.h"
#include "ui/export/export.h"
#include "ui/widgets/common/job.h"

#include <QCoreApplication>

class QWidget;

namespace nimbridge {

/// The ways out of the window for a figure: the clipboard, a printer and a file.
class Outlets {
    Q_DECLARE_TR_FUNCTIONS(nimbridge::Outlets)

public:
    /// Given what was done, in words, or why it was not.
    using Done = std::function<void(const Result<QString>&)>;

    /// Copies the text of TikZ, TeX and DOT, and for other formats an image as both PNG and SVG.
    static void copy(Job& job, Format format, const ExportSource& source, const ExportOptions& options,
                     const Done& done);

    /// Asks for a printer, and calls `started` if one is chosen. The job must live as long as `parent`.
    static void print(QWidget& parent, Job& job, const ExportSource& source, const ExportOptions& options,
                      const std::function<void()>& started, const Done& done);

    /// Asks where to save a file with this ending. It starts in the folder of the last export.
    static void askForPath(QWidget& parent, const QString& suggestion, const QString& ending,
                           const SaveDialog::Siblings& siblingsOf, const SaveDialog::Then& then);
};

} // namespace nimbridge
