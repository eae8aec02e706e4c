"""Makes Binder's Jupyter Server open into the dashboard. There, Voilà is an extension of that server."""

from swissgames_widgets.core.loading_screen import add_words

c = get_config()  # noqa: F821 (Jupyter provides it)

DASHBOARD = "/voila/render/notebooks/app.ipynb"
for app in (c.ServerApp, c.LabApp, c.JupyterNotebookApp):
    app.default_url = DASHBOARD

c.VoilaConfiguration.template = "swissgames"
c.VoilaConfiguration.allow_template_override = "NO"
c.VoilaConfiguration.allow_theme_override = "NO"
c.VoilaConfiguration.page_config_hook = add_words

c.ServerApp.jpserver_extensions = {"swissgames_widgets.tables.web.binder": True}
c.ServerApp.tornado_settings = {"compress_response": True}
c.ServerApp.websocket_compression_options = {"compression_level": 1}  # our scripts and artwork go that way

# A page ends its own kernel as it closes. This is for the one that could not: a phone that went offline.
c.MappingKernelManager.cull_idle_timeout = 600
c.MappingKernelManager.cull_interval = 60
