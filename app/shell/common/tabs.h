#pragma once

#include "app/shell/common/page.h"

#include <QMainWindow>
#include <QMimeData>
#include <QTabWidget>

namespace nimbridge {

/// The window's pages, and all else that a feature may ask of the window.
class Tabs : public QTabWidget {
    Q_OBJECT

public:
    QMainWindow& mainWindow() const { return *static_cast<QMainWindow*>(window()); }
    Page& current() const { return *static_cast<Page*>(currentWidget()); }

    /// The pages of this kind, in the order of their tabs.
    template <class Kind = Page>
    std::vector<Kind*> pages() const
    {
        std::vector<Kind*> found;
        for (int index = 0; index < count(); ++index) {
            if (auto* page = qobject_cast<Kind*>(widget(index)))
                found.push_back(page);
        }
        return found;
    }

signals:
    // Each asks the window for a new tab.
    void pageMade(Page* page);
    void textChosen(const QString& position);
    void fileChosen(const QString& path);
    void dataPasted(const QMimeData& mime);
};

} // namespace nimbridge
